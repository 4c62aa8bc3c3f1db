from __future__ import annotations
c=ValueError
W=isinstance
X=print
l=int
a=range
b=len
d=min
Y=TypeError
z=list
p=map
Z=IndexError
A=divmod
e=max
q=abs
import sys as f
from bisect import bisect
from itertools import accumulate as va
from math import log
from random import Random as x
from typing import Generic as wa,TypeVar as xa
import time as k
qa=1
ra=100
sa=k.perf_counter()
w=[]
def n():
	if not w:w.append(k.perf_counter()-ta())
	return k.perf_counter()-w[0]
def ta():
	b,a=k.process_time(),k.perf_counter()-sa
	try:
		f=e(k.thread_time(),a)
		with open('/proc/self/stat','rb')as h:g=l(h.read().rpartition(b')')[2].split()[19])
		d=k.clock_gettime(k.CLOCK_BOOTTIME)-g/ra
		if f<=d<=a+b+qa:return d
	except(OSError,c,Z,AttributeError):pass
	return e(b,a)
R=[]
def S(search,seconds,duration):
	if not((seconds or 0)>=0 and(duration or 0)>=0):raise c('a budget cannot be negative')
	if seconds is None and duration is None:return
	a=n()
	if seconds and seconds<=a and search not in R:R.append(search);X(f'warning: {search} has no time: seconds={seconds} counts from the start of the process, and has passed. duration= counts from the call.',file=f.stderr)
	if duration is None or seconds is not None and seconds<a+duration:return seconds
	return a+duration
import os
Q=[]
ua=12
def report(kind,*tables):
	if b(Q)<ua and'CONTESTKIT_PROGRESS'in os.environ:Q.append(kind);a=[';'.join(' '.join(p(str,d))for d in c)for c in tables];X('|'.join(['[progress]',kind,*a]),file=f.stderr)
ya=xa('Snapshot')
za=.0005
Aa=4096
Ba=256
Ca=50
class Annealed(wa[ya]):
	__module__='contestkit.annealing'
	def __init__(self,best,cost,tried,accepted,history):self.best=best;self.cost=cost;self.iterations=sum(tried);self.tried=tried;self.accepted=accepted;self.history=history
def geometric(hot,cold):
	if not(hot>0 and cold>0):raise c('a geometric schedule needs temperatures above 0')
	return lambda progress:hot*(cold/hot)**progress
def anneal(cost,moves,snapshot,schedule,*,seconds=None,duration=None,iterations=None,seed=0,kernel=None):
	g=S('anneal',seconds,duration)
	if g is None and iterations is None:raise c('give a budget: seconds=, duration= or iterations=')
	if not(iterations or 0)>=0:raise c('a budget cannot be negative')
	f=[float(k)for(k,n)in moves]
	if not(sum(f)>0 and d(f)>=0):raise c('moves need weights of 0 or more, and one above 0')
	a=_Chain(cost,f,[l for(o,l)in moves],snapshot,seed);e=0;h=[(0,cost,cost)];i=_Budget(g,iterations)
	while i.next_batch(e):
		if i.progress*Ca>=b(h):h.append((e,a.cost,a.best_cost))
		a.run(i.batch,schedule(i.progress));e+=i.batch
	h.append((e,a.cost,a.best_cost));j=(getattr(m,'__name__','')for(p,m)in moves);report('anneal',[[e]],h,zip(a.tried,a.accepted,j));return Annealed(a.best,a.best_cost,a.tried,a.accepted,h)
class _Chain:
	__module__='contestkit.annealing'
	def __init__(self,cost,weights,moves,snapshot,seed):self._bounds=z(va(weights));self._moves=moves;self._snapshot=snapshot;self._random=x(seed);self.cost=self.best_cost=cost;self.best=snapshot();self.tried=[0]*b(moves);self.accepted=[0]*b(moves)
	def run(self,iterations,temperature):
		d,f=self._random,self._bounds;h=f[-1]
		for i in a(iterations):
			b=bisect(f,d.random()*h);g=-temperature*log(1-d.random());e=self._moves[b](d,g);self.tried[b]+=1
			if e is None:continue
			if e>g:raise c(f'move {b} went above its allowance: return None instead')
			self.accepted[b]+=1;self.cost+=e
			if self.cost<self.best_cost:self.best=self._snapshot();self.best_cost=self.cost
class _Budget:
	__module__='contestkit.annealing'
	def __init__(self,seconds,iterations):self._seconds=seconds;self._iterations=iterations;self._began=self._checked=n();self.batch=0;self.progress=.0
	def next_batch(self,done):
		self.progress=.0
		if self._seconds is None:self.batch=Ba
		else:
			a=n()
			if a>=self._seconds:return False
			b=a-self._checked<za;self.batch=d(self.batch*9//8+1,Aa)if b else self.batch//2+1;self._checked=a;self.progress=(a-self._began)/(self._seconds-self._began)
		if self._iterations is not None:
			if done>=self._iterations:return False
			self.batch=d(self.batch,self._iterations-done,self._iterations//100+1);self.progress=e(self.progress,done/self._iterations)
		return True
o=[]
def trusted(function):
	def call(*arguments,**keywords):
		o.append(function)
		try:return function(*arguments,**keywords)
		finally:o.pop()
	return call
class Grid:
	__module__='contestkit.grid'
	def __init__(self,height,width):
		if height<1 or width<1:raise c('height and width must be positive')
		self.height=height;self.width=width;self.stride=width+1;self.full=l(('0'+'1'*width)*height,2)
	def parse(self,rows,symbols):
		if z(p(b,rows))!=[self.width]*self.height:raise c(f'expected {self.height} rows of {self.width} characters')
		a=' '.join(rows)[::-1];e={ord(d):'01'[d in symbols]for d in set(a)};return l(a.translate(e),2)&self.full
	def format(self,board,on='#',off='.'):
		b=[[off]*self.width for e in a(self.height)]
		for(c,d)in self.cells(board):b[c][d]=on
		return'\n'.join(p(''.join,b))
	def index(self,row,column):
		if not(0<=row<self.height and 0<=column<self.width):raise Z(f'cell ({row}, {column}) is outside the {self.height}x{self.width} grid')
		return row*self.stride+column
	def cell(self,row,column):return 1<<self.index(row,column)
	def cells(self,board):
		self.check(board);b=bin(board)[::-1];c=[];a=b.find('1')
		while a>=0:c.append(A(a,self.stride));a=b.find('1',a+1)
		return c
	def count(self,board):self.check(board);return bin(board).count('1')
	def check(self,board):
		if board&~self.full:raise c(f'board has bits outside the {self.height}x{self.width} grid: use `& grid.full`')
	def offset(self,direction):
		a={'U':-self.stride,'D':self.stride,'L':-1,'R':1}
		if direction not in a:raise c(f"direction must be 'U', 'D', 'L' or 'R', not {direction!r}")
		return a[direction]
	def shift(self,board,direction):a=self.offset(direction);board&=self.full;return(board<<a if a>0 else board>>-a)&self.full
	def edge(self,direction):a=self.offset(direction);return self.full&~(self.full>>a if a>0 else self.full<<-a)
	def neighbours(self,board):board&=self.full;return(board<<1|board>>1|board<<self.stride|board>>self.stride)&self.full
class Backend:
	__module__='contestkit.backends'
	def __init__(self,grid):self.grid=grid
	def pack(self,board):raise NotImplementedError
	def unpack(self,packed):raise NotImplementedError
	def holds(self,packed,index):raise NotImplementedError
	def toggle(self,packed,index):raise NotImplementedError
	def compile(self,function,arity):raise NotImplementedError
	def compile_search(self,rule):raise NotImplementedError
	def _no_cell(self,index):return Z(f'index {index} is no cell of the {self.grid.height}x{self.grid.width} grid')
class BigInts(Backend):
	__module__='contestkit.backends'
	def pack(self,board):self.grid.check(board);return board
	def unpack(self,packed):return packed
	def holds(self,packed,index):return index>=0 and packed>>index&1==1
	def toggle(self,packed,index):
		if not(index>=0 and self.grid.full>>index&1):raise self._no_cell(index)
		return packed^1<<index
	def compile(self,function,arity):return trusted(lambda*boards:function(*boards)&self.grid.full)
	def compile_search(self,rule):
		b=self.grid.full;e=self.grid.count(b)
		def search(terrain,start,goal,limit,trail=None):
			if start&goal and limit>=0:return 0,start&goal
			if limit<1:return
			f=rule(terrain)
			for c in a(1,d(limit,e)+1):
				if trail is not None:trail[c-1]=start
				start|=f(start)&b
				if start&goal:return c,start&goal
		return trusted(search)
def j():
	try:from _judgepack import VectorUnit as a
	except ImportError:return
	return a
L=63
class Layout:
	__module__='contestkit._words.layout'
	def __init__(self,grid):self.grid=grid;self.lane_bits=d(grid.stride,L-1);self.lane_mask=(1<<self.lane_bits)-1;self._slots=L//self.lane_bits;self.word_mask=(1<<self._slots*self.lane_bits)-1;self.size=(grid.full.bit_length()-1)//self.lane_bits//self._slots+1
	def lanes(self,word_count):return-(-word_count//self.size)*self.size*self._slots
	def place(self,lane):a,b=A(lane,self.size*self._slots);c,d=A(b,self.size);return a*self.size+d,c*self.lane_bits
	def locate(self,bit):a,b=self.place(bit//self.lane_bits);return a,1<<b+bit%self.lane_bits
	def split(self,value):
		a=[0]*self.size
		while value:c=(value.bit_length()-1)//self.lane_bits;d=value>>c*self.lane_bits;value^=d<<c*self.lane_bits;e,f=self.place(c);a+=[0]*(e+1-b(a));a[e]|=l(str(d))<<f
		return a
	def join(self,words):
		c=0
		for d in a(self.lanes(b(words))):e,f=self.place(d);c|=(words[e]>>f&self.lane_mask)<<d*self.lane_bits
		return c
class Node:
	__module__='contestkit._recording'
	def __init__(self,graph,possible,operator,*operands,count=0):self.graph=graph;self.possible=possible;self.operator=operator;self.operands=operands;self.count=count;self.number=b(graph.nodes);graph.nodes.append(self)
	def __and__(self,value):
		if not(W(value,Node)or self.possible&~value):return self
		a=self.graph.lift(value);b=self.operands[1]if self.operator=='&'else self
		if b is not self and b.operator=='constant'and not a.possible&~b.possible:return self.operands[0]&a
		return Node(self.graph,self.possible&a.possible,'&',self,a)
	def __or__(self,value):a=self.graph.lift(value);return Node(self.graph,self.possible|a.possible,'|',self,a)
	def __xor__(self,value):a=self.graph.lift(value);return Node(self.graph,self.possible|a.possible,'^',self,a)
	def __invert__(self):return self^-1
	def __lshift__(self,count):return Node(self.graph,self.possible<<count,'shift',self,count=count)
	def __rshift__(self,count):return Node(self.graph,self.possible>>count,'shift',self,count=-count)
	def __add__(self,value):return Node(self.graph,-1,'+',self,self.graph.lift(value))
	__rand__=__and__;__ror__=__or__;__rxor__=__xor__;__radd__=__add__
	def __bool__(self):raise Y('a compiled function cannot test or compare boards: use only & | ^ ~ + << >>')
	def __eq__(self,other):return bool(self)
class Graph:
	__module__='contestkit._recording'
	def __init__(self,full,function,arity):self.nodes=[];self.inputs=[Node(self,full,'input')for b in a(arity)];self.result=self.lift(trusted(function)(*self.inputs))&full
	def lift(self,value):return value if W(value,Node)else Node(self,value,'constant')
class Circuit:
	__module__='contestkit._gates'
	def __init__(self,graph):
		self._graph=graph;self._zero,self._ones=graph.lift(0),graph.lift(-1);self._slots={c.number:c.number for c in graph.inputs};self._values=[0]*b(graph.inputs);self._uses=[0]*b(graph.nodes);self._bits=self._measure();self._varies=[]
		for a in graph.nodes:d=a.number==b(graph.inputs)-1;self._varies.append(d or any(self._varies[e.number]for e in a.operands))
	def parts(self):c=self._graph.nodes;b=[(a,self._gate(a))for a in c[::-1]if a.operands and self._uses[a.number]];d=[g for(f,g)in b[::-1]if self._varies[f.number]];e=self._slot(self._graph.result);return self._bits,self._values,_by_depth([h for(i,h)in b[::-1]]),_by_depth(d),e
	def _measure(self):
		h=self._graph.result;a=[0]*b(self._uses);self._uses[h.number],a[h.number]=1,h.possible.bit_length()
		for f in self._graph.nodes[::-1]:
			for c in f.operands if self._uses[f.number]else():g=a[f.number]-f.count;g=g if c.possible<0 else d(g,c.possible.bit_length());a[c.number]=e(a[c.number],g);self._uses[c.number]+=1
		return e(a)
	def _gate(self,node):
		b,c,d=node,self._ones,self._zero
		if node.operator=='|':
			node,d=self._ordered(node,'&','shift')
			if not self._absorbs(b,node,'&','shift'):return'&',*p(self._slot,(b,node,c)),0,0,self._slot(d)
		if node.operator=='&':
			e,h=self._ordered(node,'shift')
			if self._absorbs(node,e,'shift'):node,c=e,h
		a,f=(*node.operands,self._ones)[:2]
		if node.operator=='shift'and self._absorbs(node,a,'&'):a,f=a.operands
		g=[self._slot(i)for i in(b,a,f,c,d)];return node.operator,*g[:3],node.count,*g[3:]
	def _ordered(self,node,*operators):b,a=node.operands;return(a,b)if self._fits(node,a,operators)else(b,a)
	def _absorbs(self,user,node,*operators):a=self._fits(user,node,operators);self._uses[node.number]-=a;return a
	def _fits(self,user,node,operators):a=self._varies[node.number]==self._varies[user.number];return node.operator in operators and self._uses[node.number]==1 and a
	def _slot(self,node):
		if node.number not in self._slots:self._slots[node.number]=b(self._values);self._values.append(node.possible if node.operator=='constant'else 0)
		return self._slots[node.number]
def _by_depth(gates):
	a={}
	for(b,c,d,f,b,g,h)in gates:a[c]=1+e(a.get(i,0)for i in(d,f,g,h))
	return sorted(gates,key=lambda gate:a[gate[1]])
class Vectors(Backend):
	__module__='contestkit.vectors'
	def __new__(cls,grid):return BigInts(grid)if j()is None else super().__new__(cls)
	def __init__(self,grid):super().__init__(grid);self._unit=a=j()(grid.full);self.unpack,self.holds,self.toggle=a.unpack,a.holds,a.toggle
	def pack(self,board):self.grid.check(board);return self._unit.pack(board)
	def compile(self,function,arity):return self._unit.function(Circuit(Graph(self.grid.full,function,arity)).parts(),arity)
	def compile_search(self,rule):a=self.grid.full;b=Graph(a,lambda terrain,board:board|rule(terrain)(board)&a,2);return self._unit.search(Circuit(b).parts(),self.grid.height*self.grid.width)
N=5
class Word:
	__module__='contestkit._words.operations'
	def __init__(self,possible,text,operator='',operands=()):self.possible=possible;self.text=text;self.operator=operator;self.operands=operands
class Recording:
	__module__='contestkit._words.operations'
	def __init__(self):self._constants={};self._operations={};self.zero=self.constant(0)
	def constant(self,value):return self._constants.setdefault(value,Word(value,str(value)))
	def both(self,left,right):
		left=self._within(left,right.possible,N);right=self._within(right,left.possible,N)
		for(a,b)in((left,right),(right,left)):
			if self._is_constant(b)and not a.possible&~b.possible:return a
		return self._record(left,'&',right,left.possible&right.possible)
	def either(self,left,right):
		if left is self.zero or left is right:return right
		return left if right is self.zero else self._record(left,'|',right,left.possible|right.possible)
	def differ(self,left,right):
		if left is self.zero or right is self.zero:return self.either(left,right)
		return self.zero if left is right else self._record(left,'^',right,left.possible|right.possible)
	def add(self,left,right):
		if left is self.zero or right is self.zero:return self.either(left,right)
		return self._record(left,'+',right,(1<<(left.possible+right.possible).bit_length())-1)
	def move(self,word,mask,count):
		mask&=word.possible
		if self._is_constant(word):return self.constant(mask<<count if count>0 else mask>>-count)
		if count>0:a=self._record(word,'&',self.constant(mask),mask);return self._record(a,'<<',self.constant(count),mask<<count)
		if count<0:word=self._record(word,'>>',self.constant(-count),word.possible>>-count)
		return self.both(word,self.constant(mask>>-count))
	def _is_constant(self,word):return word is self._constants.get(word.possible)
	def _record(self,left,operator,right,possible):
		if not possible:return self.zero
		a=Word(possible,'',operator,(left,right));return self._operations.setdefault((left,operator,right),a)
	def _within(self,word,mask,depth):
		if not word.possible&mask:return self.zero
		if depth and word.operands:
			a,b=word.operands
			if word.operator=='|':return self.either(self._within(a,mask,depth-1),self._within(b,mask,depth-1))
			if word.operator=='&'and self._is_constant(b)and not a.possible&mask&~b.possible:return a
		return word
from typing import NamedTuple as oa
class _Number(oa):__module__='contestkit._words.splitting';words:list[Word];negative:bool=False
def split(graph,layout,names):
	e,f=_Splitter(layout),layout.split(layout.grid.full);d=[_Number([Word(i,f'{g}_{h}')for(h,i)in enumerate(f)])for g in names]
	for c in graph.nodes[b(names):]:
		if c.operator=='constant':d.append(e.constant(c.possible))
		elif c.operator=='shift':d.append(e.shifted(d[c.operands[0].number],c.count))
		else:d.append(e.combined(c.operator,*(d[j.number]for j in c.operands)))
	return[e.word(d[graph.result.number],k)for k in a(layout.size)]
class _Splitter:
	__module__='contestkit._words.splitting'
	def __init__(self,layout):self._layout,self._recording=layout,Recording()
	def word(self,number,index):
		if index<b(number.words):return number.words[index]
		return self._recording.constant(self._layout.word_mask if number.negative else 0)
	def constant(self,value):a=self._layout.word_mask if value<0 else 0;b=self._layout.split(~value if value<0 else value);return _Number([self._recording.constant(c^a)for c in b],value<0)
	def combined(self,operator,left,right):
		a=self._recording
		if operator=='+':return self._sum(left,right)
		return self._wordwise(left,right,{'&':a.both,'|':a.either,'^':a.differ}[operator])
	def shifted(self,number,count):
		c=self._layout;g,f=A(-count,c.lane_bits);p=-(d(g,0)//c.lanes(1));j=c.lanes(e(b(number.words),1)+p*c.size);h={};k=c.lane_mask>>f<<f;q=(g,k,-f),(g+1,c.lane_mask^k,c.lane_bits-f)
		for i in a(j):
			r,s=c.place(i)
			for(l,m,t)in q:
				if m and i+l>=0:u,n=c.place(i+l);o=r,u,s+t-n;h[o]=h.get(o,0)|m<<n
		v=[(w,self._recording.move(self.word(number,x),z,y))for((w,x,y),z)in h.items()];return self._assemble(v,j,number.negative)
	def _wordwise(self,left,right,operation):d=e(b(left.words),b(right.words));*f,g=[operation(self.word(left,c),self.word(right,c))for c in a(d+1)];return _Number(f,g.possible!=0)
	def _sum(self,left,right):
		c,d=self._layout,self._recording
		if left.negative or right.negative:raise Y('a compiled function cannot add a negative board: mask it with `& grid.full`')
		l=c.word_mask//c.lane_mask<<c.lane_bits-1
		if not any(o.possible&l for o in left.words+right.words):return self._wordwise(left,right,d.add)
		h=c.lanes(e(b(left.words),b(right.words))+c.size);i=[];j=d.zero
		for m in a(h):
			k,g=c.place(m);f=j
			for n in(left,right):f=d.add(f,d.move(self.word(n,k),c.lane_mask<<g,-g))
			i.append((k,d.move(f,c.lane_mask,g)));j=d.move(f,~c.lane_mask,-c.lane_bits)
		return self._assemble(i,h)
	def _assemble(self,parts,lanes,negative=False):
		a=[self._recording.zero]*(self._layout.place(lanes-1)[0]+1)
		for(b,c)in parts:a[b]=self._recording.either(a[b],c)
		while a and a[-1]is self._recording.zero and not negative:a.pop()
		return _Number(a,negative)
la=200
ma='def f(terrain, start, goal, limit, trail=None):\n limit = min(limit, {cell_count})\n moves = -2\n while moves < limit:\n  moves += 1\n  if moves < 0: continue\n  {start} = start\n  {goal} = goal\n  if {met}: return moves, ({common},)\n  if moves == limit: break\n  {terrain} = terrain\n  {step}\n  if trail is not None: trail[moves] = start\n  start = result\n  del {variables}\n'
def K(function,arity,layout):b=[f'b{f}'for f in a(arity)];d=[f'{_words(c,layout)} = {c}'for c in b];e,g=_statements(split(Graph(layout.grid.full,function,arity),layout,b));return M('\n '.join([f'def f({",".join(b)}):',*d,*e,'return result']))
def emit_search(flood,layout):g,h=_statements(split(Graph(layout.grid.full,flood,2),layout,['t','s']));b=[f's_{f}&g_{f}'for f in a(layout.size)];c,d,e=(_words(j,layout)for j in'tsg');i=ma.format(cell_count=layout.grid.height*layout.grid.width,terrain=c,start=d,goal=e,met='|'.join(b),common=','.join(b),step='\n  '.join(g),variables=c+d+e+','.join(h));return M(i)
def _words(name,layout):return''.join(f'{name}_{b},'for b in a(layout.size))
def M(source):assert j()is None;a={};exec(source,a);return a['f']
def na(results):
	d=[];b={};c=[(f,False)for f in reversed(results)]
	while c:
		a,e=c.pop()
		if e:d.append(a);continue
		b[a]=b.get(a,0)+1
		if b[a]==1 and a.operands:c+=[(a,True),(a.operands[1],False),(a.operands[0],False)]
	return d,b
def _statements(results):
	l,f=na(results);i=[];e=[];d=[];c={};h={}
	for a in l:
		m,n=(c.get(j,j.text)for j in a.operands);c[a]=f'({m}{a.operator}{n})';h[a]=[p for o in a.operands for p in h.get(o,[])]
		if f[a]>1 or b(c[a])>la:
			for g in h[a]:
				f[g]-=1
				if not f[g]:d.append(c[g])
			if not d:e.append(f'v{b(e)}');d.append(e[-1])
			i.append(f'{d[-1]} = {c[a]}');c[a],h[a]=d.pop(),[a]
	i.append('result = '+''.join(c.get(k,k.text)+','for k in results));return i,e
class Words(Backend):
	__module__='contestkit.words'
	def __new__(cls,grid):return super().__new__(cls)if j()is None else Vectors(grid)
	def __init__(self,grid):super().__init__(grid);self._layout=c=Layout(grid);self._places=[c.locate(b)if b%grid.stride<grid.width else(0,0)for b in a(grid.full.bit_length())]
	def pack(self,board):self.grid.check(board);return tuple(self._layout.split(board))
	def unpack(self,packed):return self._layout.join(packed)
	def holds(self,packed,index):
		if not 0<=index<b(self._places):return False
		a,c=self._places[index];return packed[a]&c!=0
	def toggle(self,packed,index):
		if not(0<=index<b(self._places)and self._places[index][1]):raise self._no_cell(index)
		c,d=self._places[index];a=z(packed);a[c]^=d;return tuple(a)
	def compile(self,function,arity):return K(function,arity,self._layout)
	def compile_search(self,rule):return emit_search(lambda terrain,board:board|rule(terrain)(board),self._layout)
pa=8
def r(grid):
	if j()is not None:return Vectors(grid)
	if f.implementation.name=='pypy'and Layout(grid).size<=pa:return Words(grid)
	return BigInts(grid)
class Slides:
	__module__='contestkit.slides'
	def __init__(self,grid,ice):self._grid=grid;self._ice=ice=ice&grid.full;self._across=O(ice,1,grid.width);self._along=O(ice,grid.stride,grid.height)
	def stops(self,skaters):self._check(skaters);return self._rightward(skaters)|v(skaters,self._across)|v(skaters,self._along)|P(skaters,self._along)
	def toward(self,skaters,direction):
		self._check(skaters);a=self._grid.offset(direction)
		if a==1:return self._rightward(skaters)
		if a>0:return P(skaters,self._along)
		return v(skaters,self._across if a==-1 else self._along)
	def passed(self,skaters,directions='UDLR'):
		self._check(skaters);a=0
		for b in directions:c=_fill_forward if self._grid.offset(b)>0 else _fill_backward;a|=c(skaters,self._across if b in'LR'else self._along)
		return a
	def starts(self,stops):
		self._check(stops);a=0
		for b in(self._across,self._along):d,c=b[0];a|=_fill_backward(stops&~c,b)|_fill_forward(stops&~(c<<d),b)
		return a
	def stoppers(self,skaters,stops):
		self._check(skaters);self._check(stops);a=0
		for b in(self._across,self._along):c=b[0][0];a|=(_fill_forward(skaters,b)&stops)<<c;a|=(_fill_backward(skaters,b)&stops)>>c
		return a&self._ice
	def _check(self,cells):
		if not o and cells|self._ice!=self._ice:raise c('a skater is off the ice: `ice` must hold every cell that is not blocked')
	def _rightward(self,skaters):return(skaters+self._ice&~self._ice)>>1
def O(ice,offset,length):
	b=ice&ice>>offset;c=[(offset,b)]
	for d in a((length-1).bit_length()-1):b&=b>>offset;offset*=2;c.append((offset,b))
	return c
def _fill_forward(skaters,runs):
	for(a,b)in runs:skaters|=(skaters&b)<<a
	return skaters
def _fill_backward(skaters,runs):
	for(a,b)in runs:skaters|=skaters>>a&b
	return skaters
def P(skaters,runs):return _fill_forward(skaters,runs)&~runs[0][1]
def v(skaters,runs):a,b=runs[0];return _fill_backward(skaters,runs)&~(b<<a)
class Case:
	__module__='problems.ahc046.case'
	def __init__(self,size,stops):self.size=size;self.stops=stops;self.action_limit=2*size*b(stops)
def B(text):
	try:g,f,*a=p(l,text.lstrip('\ufeff').split())
	except c:raise c('expected whole numbers: `N M`, then M lines of `row column`')from None
	if f<2 or b(a)!=2*f:raise c(f'expected M = {f} cells (2 or more), found {b(a)} numbers')
	h=z(zip(a[::2],a[1::2]))
	if d(a)<0 or e(a)>=g or b(set(h))<f:raise c(f'expected distinct cells, with rows and columns from 0 to {g-1}')
	return Case(g,h)
import gc
from contextlib import suppress as J
try:import pypyjit as g
except ImportError:g=None
def compiled_apart(function):
	if g is not None:
		with J(AttributeError,Y):g.dont_trace_here(0,False,function.__code__)
	return function
def C():
	if g is not None:g.set_param('off')
def D():
	if g is not None:
		g.set_param('default');gc.disable()
		with J(Exception):
			g.set_param(threshold=300,function_threshold=300,trace_eagerness=80);g.set_param('enable_opts=intbounds:rewrite:virtualize:string:pure:earlyforce:heap')
			if f.implementation.version>=(7,3,19):g.set_param(trace_limit=30000)
i=7
H,t,I=0,4,8
E=[f'{a} {b}'for a in'MSA'for b in'UDLR']
class Errand:
	__module__='problems.ahc046.route'
	def __init__(self,start,target):self.start=start;self.target=target;self.cells=[0]*i;self.count=0
	def copy_from(self,other):
		self.start=other.start;self.target=other.target;self.count=other.count
		for b in a(other.count):self.cells[b]=other.cells[b]
	def insert(self,position,cell):
		for b in a(self.count,position,-1):self.cells[b]=self.cells[b-1]
		self.cells[position]=cell;self.count+=1
	def remove(self,position):
		self.count-=1
		for b in a(position,self.count):self.cells[b]=self.cells[b+1]
class Route:
	__module__='problems.ahc046.route'
	def __init__(self,errand,longest,size):self.errand=errand;self.length=0;self.actions=[0]*longest;self.stands=[0]*longest;self.altered=[0]*longest;self.reliance=[0]*(longest*size+1);self.reliance_count=0;self.handy=[None]*(i+1)
	def record(self,action,stand,altered):self.actions[self.length]=action;self.stands[self.length]=stand;self.altered[self.length]=altered;self.length+=1
	def rely_on(self,cell):self.reliance[self.reliance_count]=cell;self.reliance_count+=1
m=-1
u=1
class Rink:
	__module__='problems.ahc046.rink'
	def __init__(self,backend):
		self.grid=b=backend.grid
		def skate(ice):a=Slides(b,ice);return lambda skaters:b.neighbours(skaters)&ice|a.stops(skaters)
		def skate_back(ice):a=Slides(b,ice);return lambda stops:b.neighbours(stops)&ice|a.starts(stops)
		def with_stoppers(board,ice,skaters,stops):return board|Slides(b,ice).stoppers(skaters,stops)
		self._search=backend.compile_search(skate);self._search_back=backend.compile_search(skate_back);self._with_stoppers=compiled_apart(backend.compile(with_stoppers,4));self._with_meetings=backend.compile(lambda board,one,other:board|b.neighbours(one&other),3);self._reach=self._search;self.holds=backend.holds;self.alter=backend.toggle;self.union=backend.compile(lambda first,second:first|second,2);self.empty=backend.pack(b.full);self.nothing=backend.pack(0);c=[1<<d&b.full for d in a(b.full.bit_length())];self._only=[backend.pack(e)for e in c];self._beside=[b.shift(f,g).bit_length()-1 for f in c for g in'UDLR'];self._around=[backend.pack(b.neighbours(h))for h in c];self.longest=2*b.width+i;self._trails=[[self.nothing]*self.longest for j in a(i+1)];self._trail_back=[self.nothing]*(self.longest+u+1);self._leg_moves=[0]*(i+1);self._first_direction=0
	def beside(self,cell,direction):return self._beside[4*cell+direction]
	@compiled_apart
	def length(self,ice,errand,limit):
		d=self._only[errand.start];b=errand.count
		for f in a(b):
			e=errand.cells[f];c=self._reach(ice,d,self._around[e],limit-b)
			if c is None:return limit+1
			g,d=c;b+=g;ice=self.alter(ice,e)
		c=self._reach(ice,d,self._only[errand.target],limit-b);return limit+1 if c is None else b+c[0]
	@compiled_apart
	def recover(self,ice,route,savings):
		d=route.errand;f=self._only[d.start]
		for c in a(d.count+1):
			g=self._search(ice,f,self._goal(d,c),self.longest,self._trails[c]);assert g is not None;self._leg_moves[c],f=g
			if c<d.count:ice=self.alter(ice,d.cells[c])
		for k in a(b(savings)):savings[k]=self.nothing
		route.length=route.reliance_count=0;e=d.target;route.rely_on(e)
		for c in a(d.count,-1,-1):
			h=self._leg_moves[c];self._search_back(ice,self._only[e],self.nothing,h+u+1,self._trail_back);self._add_savings(ice,c,savings);route.handy[c]=self._handy(c,e)
			for l in a(h-1,-1,-1):e=self._undo_move(route,c,ice,self._trails[c][l],e)
			if c:
				i=d.cells[c-1];ice=self.alter(ice,i)
				for j in a(4):
					if self.beside(e,j)==i:route.record(I+j,e,c-1)
	def _goal(self,errand,leg):return self._around[errand.cells[leg]]if leg<errand.count else self._only[errand.target]
	@compiled_apart
	def _add_savings(self,ice,leg,savings):
		e=self._leg_moves[leg];h,i=self._trails[leg],self._trail_back
		for c in a(d(e-1,b(savings))):
			f=e-c-2
			for g in a(f+1):savings[c]=self._with_stoppers(savings[c],ice,h[g],i[f-g])
	def _handy(self,leg,end):
		c,b=self._leg_moves[leg],self._around[end]
		for d in a(c):b=self._with_meetings(b,self._trails[leg][d],self._trail_back[c+u-d])
		return b
	@compiled_apart
	def _undo_move(self,route,leg,ice,sources,stop):
		self._first_direction=(self._first_direction*5+1)%1021;c,h=self._beside,self._first_direction
		for i in a(4):
			d=h+i&3;e=d^1;f=c[4*stop+d];b=c[4*stop+e];g=H
			if not self.holds(sources,b):
				if self.holds(ice,f):continue
				g=t
				while self.holds(ice,b)and not self.holds(sources,b):b=c[4*b+e]
			if self.holds(ice,b):
				route.record(g+d,b,leg)
				if g==t and f!=m:route.rely_on(f)
				while stop!=b:stop=c[4*stop+e];route.rely_on(stop)
				return b
		raise AssertionError('BFS reached a cell that no action leads to')
y=32749
class Lengths:
	__module__='problems.ahc046.lengths'
	def __init__(self,cell_count,route_count):b=x(0);self.cells=[b.getrandbits(60)for c in a(cell_count)];self.routes=[b.getrandbits(60)for d in a(route_count)];self._table=[0]*(2*y)
	def key(self,ice_code,errand):
		c=0
		for d in a(errand.count):c=c*(b(self.cells)+1)+errand.cells[d]+1
		return c^ice_code
	def recall(self,key,limit):a=key%y*2;b=self._table[a+1];return 0 if self._table[a]!=key or-limit<=b<0 else q(b)
	def note(self,key,limit,length):a=key%y*2;self._table[a],self._table[a+1]=key,length if length<=limit else-e(length,1)
T=8
Da=2
Ea=4
class Block:
	__module__='problems.ahc046.plan'
	def __init__(self,route):self.route=route;self.position=self.cell=0
	def set(self,route,position,cell):self.route=route;self.position=position;self.cell=cell
class Plan:
	__module__='problems.ahc046.plan'
	def __init__(self,rink,stops):
		self.rink=rink;self.routes=[Route(Errand(*d),rink.longest,rink.grid.width)for d in zip(stops,stops[1:])];self._all=(1<<b(self.routes))-1;self.no_block=Block(b(self.routes));self.blocks=[Block(0)for e in a(b(self.routes)*i)];self.block_count=0;self.users=[0]*rink.grid.full.bit_length();self._ice=[rink.empty]*b(self.routes);self._savings=[[rink.nothing]*T for f in self.routes];self.promising=[rink.nothing]*(b(self.routes)+1);self._lengths=Lengths(b(self.users),b(self.routes));self._flickers=0;self._draft=Errand(0,0);self._answer=[0]*(b(self.routes)*rink.longest)
		for c in a(b(self.routes)):self._recover(c)
		self._gather_promising(self._all)
	def cost(self):return sum(a.length for a in self.routes)
	def snapshot(self):
		d=0
		for f in a(b(self.routes)):
			c=self.routes[f]
			for e in a(c.length):self._answer[d+e]=c.actions[c.length-1-e]
			d+=c.length
		return self._answer
	@compiled_apart
	def change(self,old,new,allowance):
		if not self._has_room(old,new):return
		j=1<<old.route|1<<new.route;d=self._spoilt(old,new)&~j;c=g=0;m,h,n=self.rink,new.cell,self._savings
		for b in a(new.route+1,self._last_affected(old,new)+1):
			if m.holds(n[b][0],h):c|=1<<b;g+=self._saving(b,h)
			elif not(b&3 or m.holds(self.promising[b],h)):break
		i=l(allowance)+g;o=d and not d&d-1
		if old is self.no_block and i<=1 or new is self.no_block and o:
			self._flickers+=1
			if self._flickers%Ea:return
		e=self._losses(d,old,new,i)
		if e>i:return
		f=j|d;c&=~f
		while c:
			b=c.bit_length()-1;c^=1<<b;k=self._difference(b,old,new,-1)
			if k<0:e+=k;f|=1<<b
		if e>allowance:return
		self._commit(f,old,new);return e
	def reroute(self,index):
		a=self._difference(index,self.no_block,self.no_block,0)
		if a>0:return
		self._recover(index);self._gather_promising(1<<index);return a
	def _has_room(self,old,new):return new is self.no_block or new.route==old.route or self.routes[new.route].errand.count<i
	def _last_affected(self,old,new):a=b(self.routes)-1;return d(e(old.route,new.route),a)if old.cell==new.cell else a
	def _spoilt(self,old,new):
		a,b=-2<<old.route,-2<<new.route
		if old.cell==new.cell:return self.users[old.cell]&(a^b)
		return self.users[old.cell]&a|self.users[new.cell]&b
	@compiled_apart
	def _losses(self,spoilt,old,new,budget):
		a=b=0;c=old.route==new.route
		if not c and old is not self.no_block:
			a=self._difference(old.route,old,new,budget)
			if a>budget:return a
		if not c and new is not self.no_block:b=1-self._saving(new.route,new.cell)
		d=new is not self.no_block
		if d and not c and old is not self.no_block and a+b<=budget:a+=self._difference(new.route,old,new,budget-a);d,b=False,0
		e=budget+Da*c-b
		while spoilt and a<=e:f=spoilt.bit_length()-1;spoilt^=1<<f;a+=self._difference(f,old,new,e-a)
		if a>e:return budget+1
		if d:a+=self._difference(new.route,old,new,budget-a)
		return a
	def _gather_promising(self,changed):
		while changed:
			a=changed.bit_length()-1;changed^=1<<a;b=self.rink.union(self.promising[a+1],self._savings[a][0])
			if b!=self.promising[a]:self.promising[a]=b;changed|=1<<a>>1
	def _saving(self,index,cell):
		a=0
		while a<T and self.rink.holds(self._savings[index][a],cell):a+=1
		return a
	def _code_after(self,index,old,new):
		a=self._lengths.routes[index]
		if index>old.route:a^=self._lengths.cells[old.cell]
		if index>new.route:a^=self._lengths.cells[new.cell]
		return a
	@compiled_apart
	def _ice_after(self,index,old,new):
		a=self._ice[index]
		if index>old.route:a=self.rink.alter(a,old.cell)
		if index>new.route:a=self.rink.alter(a,new.cell)
		return a
	@compiled_apart
	def _difference(self,index,old,new,most):
		b=self.routes[index];a=b.errand
		if index==old.route or index==new.route:
			a=self._draft;a.copy_from(b.errand)
			if index==old.route:a.remove(old.position)
			if index==new.route:a.insert(new.position,new.cell)
		c=d(b.length+most,self.rink.longest);e=self._length(index,old,new,a,c);return most+1 if e>c else e-b.length
	def _length(self,index,old,new,errand,limit):
		b=self._lengths;c=b.key(self._code_after(index,old,new),errand);a=b.recall(c,limit)
		if not a:a=self.rink.length(self._ice_after(index,old,new),errand,limit);b.note(c,limit,a)
		return a
	@compiled_apart
	def _commit(self,redone,old,new):
		if old is not self.no_block:self.routes[old.route].errand.remove(old.position)
		if new is not self.no_block:self.routes[new.route].errand.insert(new.position,new.cell)
		for c in a(d(old.route,new.route)+1,self._last_affected(old,new)+1):g=self.routes[c-1].errand.count;self._ice[c]=self._ice_after(c,old,new)if g else self._ice[c-1];self._lengths.routes[c]=self._code_after(c,old,new)
		self.block_count=0
		for c in a(b(self.routes)):
			if redone>>c&1:self._recover(c)
			e=self.routes[c].errand
			for f in a(e.count):self.blocks[self.block_count].set(c,f,e.cells[f]);self.block_count+=1
		self._gather_promising(redone&self._all)
	@compiled_apart
	def _recover(self,index):
		b=self.routes[index]
		for c in a(b.reliance_count):self.users[b.reliance[c]]&=~(1<<index)
		self.rink.recover(self._ice[index],b,self._savings[index])
		for c in a(b.reliance_count):self.users[b.reliance[c]]|=1<<index
U=4,16,7,3,1
V=12
Fa=.3
def h(random,bound):return random.getrandbits(30)*bound>>30
class Moves:
	__module__='problems.ahc046.moves'
	def __init__(self,plan):self._plan=plan;self._rink=plan.rink;self._new=Block(0);self._nearby=Ga(plan.rink.grid)
	@compiled_apart
	def add(self,random,allowance):
		c=self._plan;g,h,k,l=c.routes,self._nearby,c.promising,self._rink
		for m in a(V):
			d=random.getrandbits(31);e=(d>>21)*b(g)>>10;f=g[e];i=(d>>13&255)*f.length>>8;j=f.stands[i]+h[(d&8191)*b(h)>>13]
			if l.holds(k[e],j):self._new.set(e,f.altered[i],j);return c.change(c.no_block,self._new,allowance)
	@compiled_apart
	def delete(self,random,allowance):
		a=self._plan
		if not a.block_count:return
		return a.change(self._any_block(random),a.no_block,allowance)
	@compiled_apart
	def shift(self,random,allowance):
		d=self._plan
		if not d.block_count:return
		c=self._any_block(random);b=c.cell;e=h(random,4)
		for f in a(1 if h(random,3)else 1+h(random,6)):
			if b!=m:b=self._rink.beside(b,e)
		if b!=m and not h(random,4):b=self._rink.beside(b,h(random,4))
		if b==m or b==c.cell:return
		self._new.set(c.route,c.position,b);return d.change(c,self._new,allowance)
	@compiled_apart
	def retime(self,random,allowance):
		e=self._plan
		if not e.block_count:return
		c=self._any_block(random);g=e.users[c.cell]&-2<<c.route;j=(g&-g).bit_length()if g and h(random,10)else b(e.routes);k=random.random()<Fa
		for l in a(V):
			f=h(random,j);i=e.routes[f];d=h(random,i.errand.count+1)
			if k or self._rink.holds(i.handy[d],c.cell):
				d-=f==c.route and d>c.position
				if f!=c.route or d!=c.position:self._new.set(f,d,c.cell);return e.change(c,self._new,allowance)
	def reroute(self,random,allowance):return self._plan.reroute(h(random,b(self._plan.routes)))
	def _any_block(self,random):return self._plan.blocks[h(random,self._plan.block_count)]
def Ga(grid):c=b(U)-1;return[d*grid.stride+e for d in a(-c,c+1)for e in a(q(d)-c,c-q(d)+1)for f in a(U[q(d)+q(e)])]
F=.5
G=.23
fa=30
ga=12
ha=20
ia=15
ja=1.5
def s(case,rink,seconds=None,iterations=None,temperatures=(F,G)):a=Plan(rink,[rink.grid.index(*b)for b in case.stops]);return ka(a,seconds,iterations,temperatures)
def ka(plan,seconds=None,iterations=None,temperatures=(F,G)):a=Moves(plan);return anneal(plan.cost(),[(fa,a.add),(ga,a.delete),(ha,a.shift),(ia,a.retime),(ja,a.reroute)],plan.snapshot,geometric(*temperatures),seconds=seconds,iterations=iterations)
def answer(found):return'\n'.join(E[a]for a in found.best[:l(found.cost)])
aa=1.92
ba=1.85
ca=.9
da=.25
def ea():
	b=f.stdin.buffer.read().decode(errors='replace')
	if not b.strip():return
	try:a=B(b)
	except c as h:f.exit(f'error: standard input: {h}')
	C();d=r(Grid(a.size,a.size));e=Rink(d);D()
	if W(d,Vectors):g=s(a,e,aa)
	else:g=s(a,e,ba,temperatures=(ca,da))
	X(answer(g))
ea()
