from __future__ import annotations
Q=isinstance
j=int
a=range
b=len
e=min
s=TypeError
c=ValueError
t=list
ua=IndexError
u=divmod
k=max
from bisect import bisect
from itertools import accumulate as ka
from math import log
from random import Random
from typing import Generic as la,TypeVar as ma
import os,sys as h
L=[]
ja=12
def report(kind,*tables):
	if b(L)<ja and'CONTESTKIT_PROGRESS'in os.environ:L.append(kind);a=[';'.join(' '.join(map(str,d))for d in c)for c in tables];print('|'.join(['[progress]',kind,*a]),file=h.stderr)
import time as i
ga=1
ha=i.perf_counter()
def q():a=r();return i.perf_counter()-a
def _find_start():
	global r;a=i.perf_counter()-ia()
	def found():return a
	r=found;return a
r=_find_start
def ia():
	b,a=i.process_time(),i.perf_counter()-ha
	try:
		e=k(i.thread_time(),a)
		with open('/proc/self/stat','rb')as g:f=j(g.read().rpartition(b')')[2].split()[19])
		d=i.clock_gettime(i.CLOCK_BOOTTIME)-f/os.sysconf('SC_CLK_TCK')
		if e<=d<=a+b+ga:return d
	except(OSError,c,ua,AttributeError):pass
	return k(b,a)
na=ma('Snapshot')
oa=.0005
pa=4096
M=256
qa=50
class Annealed(la[na]):
	__module__='contestkit.annealing'
	def __init__(self,best,cost,tried,accepted,history):self.best=best;self.cost=cost;self.iterations=sum(tried);self.tried=tried;self.accepted=accepted;self.history=history
def geometric(hot,cold):
	if not(hot>0 and cold>0):raise c('a geometric schedule needs temperatures above 0')
	return lambda progress:hot*(cold/hot)**progress
def anneal(cost,moves,snapshot,schedule,*,seconds=None,iterations=None,seed=0,kernel=None):
	if seconds is None and iterations is None:raise c('give a budget: seconds=, iterations= or both')
	if not((seconds or 0)>=0 and(iterations or 0)>=0):raise c('a budget cannot be negative')
	f=[float(l)for(l,o)in moves]
	if not(sum(f)>0 and e(f)>=0):raise c('moves need weights of 0 or more, and one above 0')
	a=_Chain(cost,f,[m for(p,m)in moves],snapshot,seed);h=kernel._bind(a.run,(j,float),looks=False)if kernel else a.run;d=0;g=[(0,cost,cost)];k=_Budget(seconds,iterations,M if kernel and kernel._is_comparing else 1)
	while k.next_batch(d):
		if k.progress*qa>=b(g):g.append((d,a.cost,a.best_cost))
		h(k.batch,schedule(k.progress))
		if a.faulty_move>=0:raise c(f'move {a.faulty_move} went above its allowance: return None instead')
		d+=k.batch
	g.append((d,a.cost,a.best_cost))
	if kernel:kernel.sync()
	i=(getattr(n,'__name__','')for(q,n)in moves);report('anneal',[[d]],g,zip(a.tried,a.accepted,i));return Annealed(a.best,a.best_cost,a.tried,a.accepted,g)
class _Chain:
	__module__='contestkit.annealing'
	def __init__(self,cost,weights,moves,snapshot,seed):self._bounds=t(ka(weights));self._moves=moves;self._snapshot=snapshot;self._random=Random(seed);self.cost=self.best_cost=cost;self.best=snapshot();self.tried=[0]*b(moves);self.accepted=[0]*b(moves);self.faulty_move=-1
	def run(self,iterations,temperature):
		c,e=self._random,self._bounds;g=e[-1]
		for h in a(iterations):
			b=bisect(e,c.random()*g);f=-temperature*log(1-c.random());d=self._moves[b](c,f);self.tried[b]+=1
			if d is None:continue
			if d>f:self.faulty_move=b;return
			self.accepted[b]+=1;self.cost+=d
			if self.cost<self.best_cost:self.best=self._snapshot();self.best_cost=self.cost
class _Budget:
	__module__='contestkit.annealing'
	def __init__(self,seconds,iterations,least):self._least=least;self._seconds=seconds;self._iterations=iterations;self._began=self._checked=q();self.batch=0;self.progress=.0
	def next_batch(self,done):
		self.progress=.0
		if self._seconds is None:self.batch=M
		else:
			a=q()
			if a>=self._seconds:return False
			b=a-self._checked<oa;self.batch=e(self.batch*9//8+1,pa)if b else self.batch//2+1;self.batch=k(self.batch,self._least);self._checked=a;self.progress=(a-self._began)/(self._seconds-self._began)
		if self._iterations is not None:
			if done>=self._iterations:return False
			self.batch=e(self.batch,self._iterations-done,self._iterations//100+1);self.progress=k(self.progress,done/self._iterations)
		return True
class Grid:
	__module__='contestkit.grid'
	def __init__(self,height,width):
		if height<1 or width<1:raise c('height and width must be positive')
		self.height=height;self.width=width;self.stride=width+1;self.full=j(('0'+'1'*width)*height,2)
	def parse(self,rows,symbols):
		if t(map(b,rows))!=[self.width]*self.height:raise c(f'expected {self.height} rows of {self.width} characters')
		a=' '.join(rows)[::-1];e={ord(d):'01'[d in symbols]for d in set(a)};return j(a.translate(e),2)&self.full
	def format(self,board,on='#',off='.'):
		b=[[off]*self.width for e in a(self.height)]
		for(c,d)in self.cells(board):b[c][d]=on
		return'\n'.join(map(''.join,b))
	def index(self,row,column):
		if not(0<=row<self.height and 0<=column<self.width):raise ua(f'cell ({row}, {column}) is outside the {self.height}x{self.width} grid')
		return row*self.stride+column
	def cell(self,row,column):return 1<<self.index(row,column)
	def cells(self,board):
		self.check(board);b=bin(board)[::-1];c=[];a=b.find('1')
		while a>=0:c.append(u(a,self.stride));a=b.find('1',a+1)
		return c
	def count(self,board):self.check(board);return bin(board).count('1')
	def check(self,board):
		if board&~self.full:raise c(f'board has bits outside the {self.height}x{self.width} grid: use `& grid.full`')
	def offset(self,direction):
		a={'U':-self.stride,'D':self.stride,'L':-1,'R':1}
		if direction not in a:raise c(f"direction must be 'U', 'D', 'L' or 'R', not {direction!r}")
		return a[direction]
	def shift(self,board,direction):a=self.offset(direction);return(board<<a if a>0 else board>>-a)&self.full
	def edge(self,direction):a=self.offset(direction);return self.full&~(self.full>>a if a>0 else self.full<<-a)
	def neighbours(self,board):return(board<<1|board>>1|board<<self.stride|board>>self.stride)&self.full
I=63
class Layout:
	__module__='contestkit._boards.layout';carries=True
	def __init__(self,grid):self.grid=grid;self.lane_bits=e(grid.stride,I-1);self.lane_mask=(1<<self.lane_bits)-1;self._slots=I//self.lane_bits;self.word_mask=(1<<self._slots*self.lane_bits)-1;self.size=(grid.full.bit_length()-1)//self.lane_bits//self._slots+1
	def lanes(self,word_count):return-(-word_count//self.size)*self.size*self._slots
	def place(self,lane):a,b=u(lane,self.size*self._slots);c,d=u(b,self.size);return a*self.size+d,c*self.lane_bits
	def locate(self,bit):a,b=self.place(bit//self.lane_bits);return a,1<<b+bit%self.lane_bits
	def split(self,value):
		a=[0]*self.size
		while value:c=(value.bit_length()-1)//self.lane_bits;d=value>>c*self.lane_bits;value^=d<<c*self.lane_bits;e,f=self.place(c);a+=[0]*(e+1-b(a));a[e]|=j(str(d))<<f
		return a
	def join(self,words):
		c=0
		for d in a(self.lanes(b(words))):e,f=self.place(d);c|=(words[e]>>f&self.lane_mask)<<d*self.lane_bits
		return c
o='a compiled function cannot add a negative board: mask it with `& grid.full`'
class Node:
	__module__='contestkit._boards.tracing'
	def __init__(self,graph,possible,operator,*operands):self.graph=graph;self.possible=possible;self.needed=0;self.operator=operator;self.operands=operands;self.number=b(graph.nodes);graph.nodes.append(self)
	def __and__(self,value):a=self.graph.lift(value);return Node(self.graph,self.possible&a.possible,'&',self,a)
	def __or__(self,value):a=self.graph.lift(value);return Node(self.graph,self.possible|a.possible,'|',self,a)
	def __xor__(self,value):a=self.graph.lift(value);return Node(self.graph,self.possible|a.possible,'^',self,a)
	def __invert__(self):return self^-1
	def __lshift__(self,count):return Node(self.graph,self.possible<<count,'shift',self,count)
	def __rshift__(self,count):return Node(self.graph,self.possible>>count,'shift',self,-count)
	def __add__(self,value):
		b=self.graph.lift(value);d=self.possible|b.possible;c=self.graph.layout
		if c.carries:return Node(self.graph,-1,'+',self,b)
		if d<0:raise s(o)
		g=(1<<-(-d.bit_length()//c.lane_bits)*c.lane_bits)-1
		if not d&g//c.lane_mask<<c.lane_bits-1:return Node(self.graph,g,'+',self,b)
		e,f=self&b,self^b
		for h in a(d.bit_length().bit_length()):e|=f&e<<(1<<h);f&=f<<(1<<h)
		return self^b^e<<1
	__rand__=__and__;__ror__=__or__;__rxor__=__xor__;__radd__=__add__
	def __str__(self):b=[a.number if Q(a,Node)else a for a in self.operands];return f'{self.operator} {b or hex(self.possible)}'
	def __bool__(self):raise s('a compiled function cannot test or compare boards: use only & | ^ ~ + << >>')
	def __eq__(self,other):return bool(self)
class Graph:
	__module__='contestkit._boards.tracing'
	def __init__(self,layout,function,arity):self.layout=layout;self.nodes=[];b=[Node(self,layout.grid.full,'input')for c in a(arity)];self.result=self.lift(function(*b))&layout.grid.full
	def lift(self,value):return value if Q(value,Node)else Node(self,value,'constant')
H=5
class Word:
	__module__='contestkit._words.recording'
	def __init__(self,possible,text,operator='',operands=()):self.possible=possible;self.text=text;self.operator=operator;self.operands=operands
class Recording:
	__module__='contestkit._words.recording'
	def __init__(self):self._constants={};self._operations={};self.zero=self.constant(0)
	def constant(self,value):return self._constants.setdefault(value,Word(value,str(value)))
	def both(self,left,right):
		left=self._within(left,right.possible,H);right=self._within(right,left.possible,H)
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
from typing import NamedTuple as fa
class _Number(fa):__module__='contestkit._words.splitting';words:list[Word];negative:bool=False
def split(graph,names):
	e=graph.layout;g,f=_Splitter(e),e.split(e.grid.full);d=[_Number([Word(j,f'{h}_{i}')for(i,j)in enumerate(f)])for h in names]
	for c in graph.nodes[b(names):]:
		if c.operator=='constant':d.append(g.constant(c.possible))
		elif c.operator=='shift':d.append(g.shifted(d[c.operands[0].number],c.operands[1]))
		else:d.append(g.combined(c.operator,*(d[k.number]for k in c.operands)))
	return[g.word(d[graph.result.number],l)for l in a(e.size)]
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
		c=self._layout;f,d=u(-count,c.lane_bits);p=-(e(f,0)//c.lanes(1));i=c.lanes(k(b(number.words),1)+p*c.size);g={};j=c.lane_mask>>d<<d;q=(f,j,-d),(f+1,c.lane_mask^j,c.lane_bits-d)
		for h in a(i):
			r,s=c.place(h)
			for(l,m,t)in q:
				if m and h+l>=0:v,n=c.place(h+l);o=r,v,s+t-n;g[o]=g.get(o,0)|m<<n
		w=[(x,self._recording.move(self.word(number,y),A,z))for((x,y,z),A)in g.items()];return self._assemble(w,i,number.negative)
	def _wordwise(self,left,right,operation):d=k(b(left.words),b(right.words));*e,f=[operation(self.word(left,c),self.word(right,c))for c in a(d+1)];return _Number(e,f.possible!=0)
	def _sum(self,left,right):
		c,d=self._layout,self._recording
		if left.negative or right.negative:raise s(o)
		l=c.word_mask//c.lane_mask<<c.lane_bits-1
		if not any(p.possible&l for p in left.words+right.words):return self._wordwise(left,right,d.add)
		g=c.lanes(k(b(left.words),b(right.words))+c.size);j=[];h=d.zero
		for m in a(g):
			i,f=c.place(m);e=h
			for n in(left,right):e=d.add(e,d.move(self.word(n,i),c.lane_mask<<f,-f))
			j.append((i,d.move(e,c.lane_mask,f)));h=d.move(e,~c.lane_mask,-c.lane_bits)
		return self._assemble(j,g)
	def _assemble(self,parts,lanes,negative=False):
		a=[self._recording.zero]*(self._layout.place(lanes-1)[0]+1)
		for(b,c)in parts:a[b]=self._recording.either(a[b],c)
		while a and a[-1]is self._recording.zero and not negative:a.pop()
		return _Number(a,negative)
ca=200
da='def f(terrain, start, goal, limit, trail=None):\n limit = min(limit, {cell_count})\n moves = -2\n while moves < limit:\n  moves += 1\n  if moves < 0: continue\n  {start} = start\n  {goal} = goal\n  if {met}: return moves, ({common},)\n  if moves == limit: break\n  {terrain} = terrain\n  {step}\n  if trail is not None: trail[moves] = start\n  start = result\n  del {variables}\n'
def F(function,arity,layout):b=[f'b{f}'for f in a(arity)];d=[f'{_words(c,layout)} = {c}'for c in b];e,g=_statements(split(Graph(layout,function,arity),b));return G('\n '.join([f'def f({",".join(b)}):',*d,*e,'return result']))
def emit_search(flood,layout):g,h=_statements(split(Graph(layout,flood,2),['t','s']));b=[f's_{f}&g_{f}'for f in a(layout.size)];c,d,e=(_words(j,layout)for j in'tsg');i=da.format(cell_count=layout.grid.height*layout.grid.width,terrain=c,start=d,goal=e,met='|'.join(b),common=','.join(b),step='\n  '.join(g),variables=c+d+e+','.join(h));return G(i)
def _words(name,layout):return''.join(f'{name}_{b},'for b in a(layout.size))
def G(source):a={};exec(source,a);return a['f']
def ea(results):
	d=[];b={};c=[(f,False)for f in reversed(results)]
	while c:
		a,e=c.pop()
		if e:d.append(a);continue
		b[a]=b.get(a,0)+1
		if b[a]==1 and a.operands:c+=[(a,True),(a.operands[1],False),(a.operands[0],False)]
	return d,b
def _statements(results):
	l,f=ea(results);j=[];e=[];d=[];c={};g={}
	for a in l:
		m,n=(c.get(i,i.text)for i in a.operands);c[a]=f'({m}{a.operator}{n})';g[a]=[p for o in a.operands for p in g.get(o,[])]
		if f[a]>1 or b(c[a])>ca:
			for h in g[a]:
				f[h]-=1
				if not f[h]:d.append(c[h])
			if not d:e.append(f'v{b(e)}');d.append(e[-1])
			j.append(f'{d[-1]} = {c[a]}');c[a],g[a]=d.pop(),[a]
	j.append('result = '+''.join(c.get(k,k.text)+','for k in results));return j,e
ba=8
class Backend:
	__module__='contestkit.backends'
	def __init__(self,grid):self.grid=grid
	def pack(self,board):raise NotImplementedError
	def unpack(self,packed):raise NotImplementedError
	def holds(self,packed,index):raise NotImplementedError
	def toggle(self,packed,index):raise NotImplementedError
	def compile(self,function,arity):raise NotImplementedError
	def compile_search(self,rule):raise NotImplementedError
class BigInts(Backend):
	__module__='contestkit.backends'
	def pack(self,board):self.grid.check(board);return board
	def unpack(self,packed):return packed
	def holds(self,packed,index):return packed>>index&1==1
	def toggle(self,packed,index):return packed^1<<index
	def compile(self,function,arity):return lambda*boards:function(*boards)&self.grid.full
	def compile_search(self,rule):
		b=self.grid.full;d=self.grid.count(b)
		def search(terrain,start,goal,limit,trail=None):
			if start&goal and limit>=0:return 0,start&goal
			if limit<1:return
			f=rule(terrain)
			for c in a(1,e(limit,d)+1):
				if trail is not None:trail[c-1]=start
				start|=f(start)&b
				if start&goal:return c,start&goal
		return search
class Words(Backend):
	__module__='contestkit.backends'
	def __init__(self,grid):super().__init__(grid);self._layout=Layout(grid);self._places=[self._layout.locate(b)for b in a(grid.full.bit_length())]
	def pack(self,board):self.grid.check(board);return tuple(self._layout.split(board))
	def unpack(self,packed):return self._layout.join(packed)
	def holds(self,packed,index):a,b=self._places[index];return packed[a]&b!=0
	def toggle(self,packed,index):b,c=self._places[index];a=t(packed);a[b]^=c;return tuple(a)
	def compile(self,function,arity):return F(function,arity,self._layout)
	def compile_search(self,rule):return emit_search(lambda terrain,board:board|rule(terrain)(board),self._layout)
def m(grid):
	if h.implementation.name=='pypy'and Layout(grid).size<=ba:return Words(grid)
	return BigInts(grid)
class ReachCache:
	__module__='contestkit.cache'
	def __init__(self,search,capacity=100000):
		if capacity<1:raise c('capacity must be positive')
		self._search=search;self._capacity=capacity;self._known={};self.hits=0;self.misses=0
	def __len__(self):return b(self._known)
	def reach(self,terrain,start,goal,limit):
		c=terrain,start,goal;a=self._known.get(c)
		if a is None:
			if b(self._known)>=self._capacity:self._known.clear()
		else:
			if a[1]is not None:self.hits+=1;return a if a[0]<=limit else None
			if limit<=a[0]:self.hits+=1;return
		self.misses+=1;d=self._search(terrain,start,goal,limit);self._known[c]=d or(limit,None);return d
class Slides:
	__module__='contestkit.slides'
	def __init__(self,grid,ice):self._grid=grid;self._ice=ice;self._across=J(ice,1,grid.width);self._along=J(ice,grid.stride,grid.height)
	def stops(self,skaters):return self._rightward(skaters)|p(skaters,self._across)|p(skaters,self._along)|K(skaters,self._along)
	def toward(self,skaters,direction):
		a=self._grid.offset(direction)
		if a==1:return self._rightward(skaters)
		if a>0:return K(skaters,self._along)
		return p(skaters,self._across if a==-1 else self._along)
	def passed(self,skaters,directions='UDLR'):
		a=0
		for b in directions:c=_fill_forward if self._grid.offset(b)>0 else _fill_backward;a|=c(skaters,self._across if b in'LR'else self._along)
		return a
	def starts(self,stops):
		a=0
		for b in(self._across,self._along):d,c=b[0];a|=_fill_backward(stops&~c,b)|_fill_forward(stops&~(c<<d),b)
		return a
	def stoppers(self,skaters,stops):
		a=0
		for b in(self._across,self._along):c=b[0][0];a|=(_fill_forward(skaters,b)&stops)<<c;a|=(_fill_backward(skaters,b)&stops)>>c
		return a&self._ice
	def _rightward(self,skaters):return(skaters+self._ice&~self._ice)>>1
def J(ice,offset,length):
	b=ice&ice>>offset;c=[(offset,b)]
	for d in a((length-1).bit_length()-1):b&=b>>offset;offset*=2;c.append((offset,b))
	return c
def _fill_forward(skaters,runs):
	for(a,b)in runs:skaters|=(skaters&b)<<a
	return skaters
def _fill_backward(skaters,runs):
	for(a,b)in runs:skaters|=skaters>>a&b
	return skaters
def K(skaters,runs):return _fill_forward(skaters,runs)&~runs[0][1]
def p(skaters,runs):a,b=runs[0];return _fill_backward(skaters,runs)&~(b<<a)
import gc
from contextlib import suppress as E
try:import pypyjit as f
except ImportError:f=None
def compiled_apart(function):
	if f is not None:
		with E(AttributeError,s):f.dont_trace_here(0,False,function.__code__)
	return function
def v():
	if f is not None:f.set_param('off')
def w():
	if f is not None:
		f.set_param('default');gc.disable()
		with E(Exception):
			f.set_param(threshold=300,function_threshold=300,trace_eagerness=80);f.set_param('enable_opts=intbounds:rewrite:virtualize:string:pure:earlyforce:heap')
			if h.implementation.version>=(7,3,19):f.set_param(trace_limit=30000)
class Case:
	__module__='problems.ahc046.case'
	def __init__(self,size,stops):self.size=size;self.stops=stops;self.action_limit=2*size*b(stops)
def P(text):
	try:f,d,*a=map(j,text.lstrip('\ufeff').split())
	except c:raise c('expected whole numbers: `N M`, then M lines of `row column`')from None
	if d<2 or b(a)!=2*d:raise c(f'expected M = {d} cells (2 or more), found {b(a)} numbers')
	g=t(zip(a[::2],a[1::2]))
	if e(a)<0 or k(a)>=f or b(set(g))<d:raise c(f'expected distinct cells, with rows and columns from 0 to {f-1}')
	return Case(f,g)
def x():
	a=h.stdin.buffer.read().decode(errors='replace')
	try:return P(a)if a.strip()else None
	except c as b:h.exit(f'error: standard input: {b}')
g=7
C,n,D=0,4,8
z=[f'{a} {b}'for a in'MSA'for b in'UDLR']
class Errand:
	__module__='problems.ahc046.route'
	def __init__(self,start,target):self.start=start;self.target=target;self.cells=[0]*g;self.count=0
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
	def __init__(self,errand,longest,size):self.errand=errand;self.length=0;self.actions=[0]*longest;self.stands=[0]*longest;self.altered=[0]*longest;self.reliance=[0]*(longest*size+1);self.reliance_count=0
	def record(self,action,stand,altered):self.actions[self.length]=action;self.stands[self.length]=stand;self.altered[self.length]=altered;self.length+=1
	def rely_on(self,cell):self.reliance[self.reliance_count]=cell;self.reliance_count+=1
l=-1
class Rink:
	__module__='problems.ahc046.rink'
	def __init__(self,backend,cached):
		self.grid=b=backend.grid
		def skate(ice):a=Slides(b,ice);return lambda skaters:b.neighbours(skaters)&ice|a.stops(skaters)
		def skate_back(ice):a=Slides(b,ice);return lambda stops:b.neighbours(stops)&ice|a.starts(stops)
		def with_stoppers(board,ice,skaters,stops):return board|Slides(b,ice).stoppers(skaters,stops)
		self._search=backend.compile_search(skate);self._search_back=backend.compile_search(skate_back);self._with_stoppers=compiled_apart(backend.compile(with_stoppers,4));self.cache=ReachCache(self._search);self._reach=self.cache.reach if cached else self._search;self.holds=backend.holds;self.alter=backend.toggle;self.union=backend.compile(lambda first,second:first|second,2);self.empty=backend.pack(b.full);self.nothing=backend.pack(0);c=[1<<d&b.full for d in a(b.full.bit_length())];self._only=[backend.pack(e)for e in c];self._beside=[b.shift(f,h).bit_length()-1 for f in c for h in'UDLR'];self._around=[backend.pack(b.neighbours(i))for i in c];self.longest=2*b.width+g;self._trails=[[self.nothing]*self.longest for j in a(g+1)];self._trail_back=[self.nothing]*self.longest;self._leg_moves=[0]*(g+1);self._first_direction=0
	def beside(self,cell,direction):return self._beside[4*cell+direction]
	@compiled_apart
	def length(self,ice,errand,limit):
		d=self._only[errand.start];b=errand.count
		for c in a(errand.count+1):
			e=self._reach(ice,d,self._goal(errand,c),limit-b)
			if e is None:return limit+1
			f,d=e;b+=f
			if c<errand.count:ice=self.alter(ice,errand.cells[c])
		return b
	@compiled_apart
	def recover(self,ice,route,savings):
		d=route.errand;f=self._only[d.start]
		for c in a(d.count+1):
			g=self._search(ice,f,self._goal(d,c),self.longest,self._trails[c]);assert g is not None;self._leg_moves[c],f=g
			if c<d.count:ice=self.alter(ice,d.cells[c])
		for j in a(b(savings)):savings[j]=self.nothing
		route.length=route.reliance_count=0;e=d.target;route.rely_on(e)
		for c in a(d.count,-1,-1):
			self._add_savings(ice,c,e,savings)
			for k in a(self._leg_moves[c]-1,-1,-1):e=self._undo_move(route,c,ice,self._trails[c][k],e)
			if c:
				h=d.cells[c-1];ice=self.alter(ice,h)
				for i in a(4):
					if self.beside(e,i)==h:route.record(D+i,e,c-1)
	def _goal(self,errand,leg):return self._around[errand.cells[leg]]if leg<errand.count else self._only[errand.target]
	@compiled_apart
	def _add_savings(self,ice,leg,end,savings):
		c=self._leg_moves[leg];i,f=self._trails[leg],self._trail_back;self._search_back(ice,self._only[end],self.nothing,c-1,f)
		for d in a(e(c-1,b(savings))):
			g=c-d-2
			for h in a(g+1):savings[d]=self._with_stoppers(savings[d],ice,i[h],f[g-h])
	@compiled_apart
	def _undo_move(self,route,leg,ice,sources,stop):
		self._first_direction=(self._first_direction*5+1)%1021
		for f in a(4):
			c=(self._first_direction+f)%4;d=self.beside(stop,c);g=d==l or not self.holds(ice,d);b=self.beside(stop,c^1);e=C
			while b!=l and self.holds(ice,b):
				if self.holds(sources,b):
					route.record(e+c,b,leg)
					if e==n and d!=l:route.rely_on(d)
					while stop!=b:stop=self.beside(stop,c^1);route.rely_on(stop)
					return b
				if not g:break
				b=self.beside(b,c^1);e=n
		raise AssertionError('BFS reached a cell that no action leads to')
N=8
ra=2
class Block:
	__module__='problems.ahc046.plan'
	def __init__(self,route):self.route=route;self.position=self.cell=0
	def set(self,route,position,cell):self.route=route;self.position=position;self.cell=cell
class Plan:
	__module__='problems.ahc046.plan'
	def __init__(self,rink,stops):
		self.rink=rink;self.routes=[Route(Errand(*d),rink.longest,rink.grid.width)for d in zip(stops,stops[1:])];self.no_block=Block(b(self.routes));self.blocks=[Block(0)for e in a(b(self.routes)*g)];self.block_count=0;self.users=[0]*rink.grid.full.bit_length();self._ice=[rink.empty]*b(self.routes);self._savings=[[rink.nothing]*N for f in self.routes];self.promising=[rink.nothing]*(b(self.routes)+1);self._draft=Errand(0,0);self._answer=[0]*(b(self.routes)*rink.longest)
		for c in a(b(self.routes)):self._recover(c)
		self._gather_promising(b(self.routes))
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
		g=1<<old.route|1<<new.route;h=self._spoilt(old,new)&~g;b=f=0
		for c in a(new.route+1,self._last_affected(old,new)+1):
			if not self.rink.holds(self.promising[c],new.cell):break
			if self.rink.holds(self._savings[c][0],new.cell):b|=1<<c;f+=self._saving(c,new.cell)
		i=j(allowance)+f;d=self._losses(h,old,new,i)
		if d>i:return
		e=g|h;b&=~e
		while b:
			c=b.bit_length()-1;b^=1<<c;k=self._difference(c,old,new,-1)
			if k<0:d+=k;e|=1<<c
		if d>allowance:return
		self._commit(e,old,new);return d
	def reroute(self,index):
		a=self._difference(index,self.no_block,self.no_block,0)
		if a>0:return
		self._recover(index);self._gather_promising(index+1);return a
	def _has_room(self,old,new):return new is self.no_block or new.route==old.route or self.routes[new.route].errand.count<g
	def _last_affected(self,old,new):a=b(self.routes)-1;return e(k(old.route,new.route),a)if old.cell==new.cell else a
	def _spoilt(self,old,new):
		a,b=-2<<old.route,-2<<new.route
		if old.cell==new.cell:return self.users[old.cell]&(a^b)
		return self.users[old.cell]&a|self.users[new.cell]&b
	@compiled_apart
	def _losses(self,spoilt,old,new,budget):
		a=0;b=old.route==new.route
		if not b and old is not self.no_block:
			a=self._difference(old.route,old,new,budget)
			if a>budget:return a
		if not b and new is not self.no_block:
			if a+1-self._saving(new.route,new.cell)>budget:return budget+1
			a+=self._difference(new.route,old,new,budget-a)
		c=budget+ra*b
		while spoilt and a<=c:d=spoilt.bit_length()-1;spoilt^=1<<d;a+=self._difference(d,old,new,c-a)
		if b and a<=c:a+=self._difference(new.route,old,new,budget-a)
		return a
	def _gather_promising(self,end):
		for b in a(end-1,-1,-1):self.promising[b]=self.rink.union(self.promising[b+1],self._savings[b][0])
	def _saving(self,index,cell):
		a=0
		while a<N and self.rink.holds(self._savings[index][a],cell):a+=1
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
		c=e(b.length+most,self.rink.longest);d=self.rink.length(self._ice_after(index,old,new),a,c);return most+1 if d>c else d-b.length
	@compiled_apart
	def _commit(self,redone,old,new):
		for c in a(e(old.route,new.route)+1,self._last_affected(old,new)+1):self._ice[c]=self._ice_after(c,old,new)
		if old is not self.no_block:self.routes[old.route].errand.remove(old.position)
		if new is not self.no_block:self.routes[new.route].errand.insert(new.position,new.cell)
		self.block_count=0
		for c in a(b(self.routes)):
			if redone>>c&1:self._recover(c)
			d=self.routes[c].errand
			for f in a(d.count):self.blocks[self.block_count].set(c,f,d.cells[f]);self.block_count+=1
		self._gather_promising(e(redone.bit_length(),b(self.routes)))
	@compiled_apart
	def _recover(self,index):
		b=self.routes[index]
		for c in a(b.reliance_count):self.users[b.reliance[c]]&=~(1<<index)
		self.rink.recover(self._ice[index],b,self._savings[index])
		for c in a(b.reliance_count):self.users[b.reliance[c]]|=1<<index
O=4,16,7,3,1
sa=12
def d(random,bound):return j(random.random()*bound)
class Moves:
	__module__='problems.ahc046.moves'
	def __init__(self,plan):self._plan=plan;self._rink=plan.rink;self._new=Block(0);self._nearby=ta(plan.rink.grid)
	@compiled_apart
	def add(self,random,allowance):
		c=self._plan
		for j in a(sa):
			e=d(random,1<<48);f=(e>>32)*b(c.routes)>>16;g=c.routes[f];i=(e>>16&65535)*g.length>>16;h=g.stands[i]+self._nearby[(e&65535)*b(self._nearby)>>16]
			if 0<=h<b(c.users)and self._rink.holds(c.promising[f],h):self._new.set(f,g.altered[i],h);return c.change(c.no_block,self._new,allowance)
	@compiled_apart
	def delete(self,random,allowance):
		a=self._plan
		if not a.block_count:return
		return a.change(self._any_block(random),a.no_block,allowance)
	@compiled_apart
	def shift(self,random,allowance):
		e=self._plan
		if not e.block_count:return
		c=self._any_block(random);b=c.cell;f=d(random,4)
		for g in a(1 if d(random,3)else 1+d(random,6)):
			if b!=l:b=self._rink.beside(b,f)
		if b!=l and not d(random,4):b=self._rink.beside(b,d(random,4))
		if b==l or b==c.cell:return
		self._new.set(c.route,c.position,b);return e.change(c,self._new,allowance)
	@compiled_apart
	def retime(self,random,allowance):
		c=self._plan
		if not c.block_count:return
		a=self._any_block(random);f=c.users[a.cell]&-2<<a.route;h=(f&-f).bit_length()if f and d(random,10)else b(c.routes);e=d(random,h);g=d(random,c.routes[e].errand.count+(e!=a.route))
		if e==a.route and g==a.position:return
		self._new.set(e,g,a.cell);return c.change(a,self._new,allowance)
	def reroute(self,random,allowance):return self._plan.reroute(d(random,b(self._plan.routes)))
	def _any_block(self,random):return self._plan.blocks[d(random,self._plan.block_count)]
def ta(grid):c=b(O)-1;return[d*grid.stride+e for d in a(-c,c+1)for e in a(abs(d)-c,c-abs(d)+1)for f in a(O[abs(d)+abs(e)])]
A=.55
B=.22
V=30
W=15
X=20
Y=15
Z=2
def y(case,rink,seconds=None,iterations=None,kernel=None,temperatures=(A,B)):a=Plan(rink,[rink.grid.index(*b)for b in case.stops]);return aa(a,seconds,iterations,kernel,temperatures)
def aa(plan,seconds=None,iterations=None,kernel=None,temperatures=(A,B)):a=Moves(plan);return anneal(plan.cost(),[(V,a.add),(W,a.delete),(X,a.shift),(Y,a.retime),(Z,a.reroute)],plan.snapshot,geometric(*temperatures),seconds=seconds,iterations=iterations,kernel=kernel)
def answer(found):return'\n'.join(z[a]for a in found.best[:j(found.cost)])
R=1.85
S=.9
T=.25
def U():
	a=x()
	if a:v();b=m(Grid(a.size,a.size));c=Rink(b,cached=Q(b,BigInts));w();print(answer(y(a,c,seconds=R,temperatures=(S,T))))
U()
