a=range
b=len
g=min
i=ValueError
class __bundle__:
	texts={}
	def add(name,file,text):import sys;frame=sys._getframe(1);__bundle__.texts[name]=file,frame.f_code.co_filename,frame.f_lineno-1,text
	def find_spec(name,path,target=None):
		if name in __bundle__.texts:from _frozen_importlib import ModuleSpec;file=__bundle__.texts[name][0];return ModuleSpec(name,__bundle__,is_package=not file or file.endswith('/__init__.py'))
	def get_source(name):lines,text=__bundle__.texts[name][2:];return'\n'*lines+text
	def create_module(spec):pass
	def exec_module(module):from builtins import compile,exec;name=module.__spec__.name;module.__file__,file=__bundle__.texts[name][:2];exec(compile(__bundle__.get_source(name),file,'exec',0,1),module.__dict__)
__import__('sys').meta_path=[__bundle__,*__import__('sys').meta_path]
__bundle__.add('contestkit', 'contestkit/__init__.py', r"""
from contestkit.annealing import anneal,geometric
from contestkit.backends import BigInts
__import__('contestkit.beam')
from.cache import ReachCache
__import__('contestkit.clock')
from.fastest import fastest_backend
from.grid import Grid
__import__('contestkit.kernel')
from.slides import Slides
__import__('contestkit.vectors')
__import__('contestkit.words')
""")
__bundle__.add('contestkit.words', 'contestkit/words.py', r"""
from __future__ import annotations
from._compiled import COMPILED
from._words.emitting import emit_function,emit_search
from._words.layout import Layout
from.backends import Backend
__import__('contestkit.grid')
from.vectors import Vectors
class Words(Backend):
	def __new__(cls,grid):return Vectors(grid)if COMPILED else super().__new__(cls)
	def __init__(self,grid):super().__init__(grid);self._layout=b=Layout(grid);self._places=[b.locate(a)if a%grid.stride<grid.width else(0,0)for a in range(grid.full.bit_length())]
	def pack(self,board):self.grid.check(board);return tuple(self._layout.split(board))
	def unpack(self,packed):return self._layout.join(packed)
	def holds(self,packed,index):
		if not 0<=index<len(self._places):return False
		a,b=self._places[index];return packed[a]&b!=0
	def toggle(self,packed,index):
		if not(0<=index<len(self._places)and self._places[index][1]):raise self._no_cell(index)
		b,c=self._places[index];a=list(packed);a[b]^=c;return tuple(a)
	def compile(self,function,arity):return emit_function(function,arity,self._layout)
	def compile_search(self,rule):return emit_search(lambda terrain,board:board|rule(terrain)(board),self._layout)
""")
__bundle__.add('contestkit.vectors', 'contestkit/vectors.py', r"""
from __future__ import annotations
from.import _compiled
from._gates import Circuit
from._recording import Graph
from.backends import Backend,BigInts
__import__('contestkit.grid')
class Vectors(Backend):
	def __new__(cls,grid):return super().__new__(cls)if _compiled.COMPILED else BigInts(grid)
	def __init__(self,grid):super().__init__(grid);self._bits=grid.full.bit_length();self._full=self.pack(grid.full);self.holds=_compiled.has_bit
	def pack(self,board):self.grid.check(board);return _compiled.lanes_of(board,self._bits)
	def unpack(self,packed):return int(_compiled.number_of(packed))
	def toggle(self,packed,index):
		if not _compiled.has_bit(self._full,index):raise self._no_cell(index)
		return _compiled.flip(packed,index)
	def compile(self,function,arity):a=Circuit(Graph(self.grid.full,function,arity));return _compiled.board_function(self._full,a.parts(),arity)
	def compile_search(self,rule):a=Circuit(Graph(self.grid.full,lambda terrain,board:board|rule(terrain)(board),2));b=_compiled.board_search(self._full,a.parts(),self.grid.count(self.grid.full));return b
""")
__bundle__.add('contestkit.grid', 'contestkit/grid.py', r"""
from __future__ import annotations
class Grid:
	def __init__(self,height,width):
		if height<1 or width<1:raise ValueError('height and width must be positive')
		self.height=height;self.width=width;self.stride=width+1;self.full=int(('0'+'1'*width)*height,2)
	def parse(self,rows,symbols):
		if list(map(len,rows))!=[self.width]*self.height:raise ValueError(f'expected {self.height} rows of {self.width} characters')
		a=' '.join(rows)[::-1];c={ord(b):'01'[b in symbols]for b in set(a)};return int(a.translate(c),2)&self.full
	def format(self,board,on='#',off='.'):
		a=[[off]*self.width for d in range(self.height)]
		for(b,c)in self.cells(board):a[b][c]=on
		return'\n'.join(map(''.join,a))
	def index(self,row,column):
		if not(0<=row<self.height and 0<=column<self.width):raise IndexError(f'cell ({row}, {column}) is outside the {self.height}x{self.width} grid')
		return row*self.stride+column
	def cell(self,row,column):return 1<<self.index(row,column)
	def cells(self,board):
		self.check(board);b=bin(board)[::-1];c=[];a=b.find('1')
		while a>=0:c.append(divmod(a,self.stride));a=b.find('1',a+1)
		return c
	def count(self,board):self.check(board);return bin(board).count('1')
	def check(self,board):
		if board&~self.full:raise ValueError(f'board has bits outside the {self.height}x{self.width} grid: use `& grid.full`')
	def offset(self,direction):
		a={'U':-self.stride,'D':self.stride,'L':-1,'R':1}
		if direction not in a:raise ValueError(f"direction must be 'U', 'D', 'L' or 'R', not {direction!r}")
		return a[direction]
	def shift(self,board,direction):a=self.offset(direction);board&=self.full;return(board<<a if a>0 else board>>-a)&self.full
	def edge(self,direction):a=self.offset(direction);return self.full&~(self.full>>a if a>0 else self.full<<-a)
	def neighbours(self,board):board&=self.full;return(board<<1|board>>1|board<<self.stride|board>>self.stride)&self.full
""")
__bundle__.add('contestkit.backends', 'contestkit/backends.py', r"""
from __future__ import annotations
__import__('contestkit.grid')
class Backend:
	def __init__(self,grid):self.grid=grid
	def pack(self,board):raise NotImplementedError
	def unpack(self,packed):raise NotImplementedError
	def holds(self,packed,index):raise NotImplementedError
	def toggle(self,packed,index):raise NotImplementedError
	def compile(self,function,arity):raise NotImplementedError
	def compile_search(self,rule):raise NotImplementedError
	def _no_cell(self,index):return IndexError(f'index {index} is no cell of the {self.grid.height}x{self.grid.width} grid')
class BigInts(Backend):
	def pack(self,board):self.grid.check(board);return board
	def unpack(self,packed):return packed
	def holds(self,packed,index):return index>=0 and packed>>index&1==1
	def toggle(self,packed,index):
		if not(index>=0 and self.grid.full>>index&1):raise self._no_cell(index)
		return packed^1<<index
	def compile(self,function,arity):return lambda*boards:function(*boards)&self.grid.full
	def compile_search(self,rule):
		a=self.grid.full;c=self.grid.count(a)
		def search(terrain,start,goal,limit,trail=None):
			if start&goal and limit>=0:return 0,start&goal
			if limit<1:return
			d=rule(terrain)
			for b in range(1,min(limit,c)+1):
				if trail is not None:trail[b-1]=start
				start|=d(start)&a
				if start&goal:return b,start&goal
		return search
""")
__bundle__.add('contestkit._recording', 'contestkit/_recording.py', r"""
from __future__ import annotations
class Node:
	def __init__(self,graph,possible,operator,*operands,count=0):self.graph=graph;self.possible=possible;self.operator=operator;self.operands=operands;self.count=count;self.number=len(graph.nodes);graph.nodes.append(self)
	def __and__(self,value):
		if not(isinstance(value,Node)or self.possible&~value):return self
		a=self.graph.lift(value);return Node(self.graph,self.possible&a.possible,'&',self,a)
	def __or__(self,value):a=self.graph.lift(value);return Node(self.graph,self.possible|a.possible,'|',self,a)
	def __xor__(self,value):a=self.graph.lift(value);return Node(self.graph,self.possible|a.possible,'^',self,a)
	def __invert__(self):return self^-1
	def __lshift__(self,count):return Node(self.graph,self.possible<<count,'shift',self,count=count)
	def __rshift__(self,count):return Node(self.graph,self.possible>>count,'shift',self,count=-count)
	def __add__(self,value):return Node(self.graph,-1,'+',self,self.graph.lift(value))
	__rand__=__and__;__ror__=__or__;__rxor__=__xor__;__radd__=__add__
	def __bool__(self):raise TypeError('a compiled function cannot test or compare boards: use only & | ^ ~ + << >>')
	def __eq__(self,other):return bool(self)
class Graph:
	def __init__(self,full,function,arity):self.nodes=[];self.inputs=[Node(self,full,'input')for a in range(arity)];self.result=self.lift(function(*self.inputs))&full
	def lift(self,value):return value if isinstance(value,Node)else Node(self,value,'constant')
""")
__bundle__.add('contestkit._gates', 'contestkit/_gates.py', r"""
from __future__ import annotations
__import__('contestkit._recording')
class Circuit:
	def __init__(self,graph):
		self._graph=graph;self._zero,self._ones=graph.lift(0),graph.lift(-1);self._slots={b.number:b.number for b in graph.inputs};self._values=[0]*len(graph.inputs);self._uses=[0]*len(graph.nodes);self._bits=self._measure();self._varies=[]
		for a in graph.nodes:c=a.number==len(graph.inputs)-1;self._varies.append(c or any(self._varies[d.number]for d in a.operands))
	def parts(self):
		b=[];c=[]
		for a in self._graph.nodes[::-1]:
			if a.operands and self._uses[a.number]:(c if self._varies[a.number]else b).append(self._gate(a))
		return self._bits,self._values,b[::-1],c[::-1],self._slot(self._graph.result)
	def _measure(self):
		e=self._graph.result;a=[0]*len(self._uses);self._uses[e.number],a[e.number]=1,e.possible.bit_length()
		for c in self._graph.nodes[::-1]:
			for b in c.operands if self._uses[c.number]else():d=a[c.number]-c.count;d=d if b.possible<0 else min(d,b.possible.bit_length());a[b.number]=max(a[b.number],d);self._uses[b.number]+=1
		return max(a)
	def _gate(self,node):
		b,c,d=node,self._ones,self._zero
		if node.operator=='|':
			node,d=self._ordered(node,'&','shift')
			if not self._absorbs(b,node,'&','shift'):return'&',*map(self._slot,(b,node,c)),0,0,self._slot(d)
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
		if node.number not in self._slots:self._slots[node.number]=len(self._values);self._values.append(node.possible if node.operator=='constant'else 0)
		return self._slots[node.number]
""")
__bundle__.add('contestkit._compiled', 'contestkit/_compiled.py', r"""
try:from _judgepack import board_function,board_search,flip,has_bit,lanes_of,number_of,target
except ImportError:COMPILED=False
else:COMPILED=True
""")
__bundle__.add('contestkit._words.layout', 'contestkit/_words/layout.py', r"""
from __future__ import annotations
__import__('contestkit.grid')
WORD_BITS=63
class Layout:
	def __init__(self,grid):self.grid=grid;self.lane_bits=min(grid.stride,WORD_BITS-1);self.lane_mask=(1<<self.lane_bits)-1;self._slots=WORD_BITS//self.lane_bits;self.word_mask=(1<<self._slots*self.lane_bits)-1;self.size=(grid.full.bit_length()-1)//self.lane_bits//self._slots+1
	def lanes(self,word_count):return-(-word_count//self.size)*self.size*self._slots
	def place(self,lane):a,b=divmod(lane,self.size*self._slots);c,d=divmod(b,self.size);return a*self.size+d,c*self.lane_bits
	def locate(self,bit):a,b=self.place(bit//self.lane_bits);return a,1<<b+bit%self.lane_bits
	def split(self,value):
		a=[0]*self.size
		while value:b=(value.bit_length()-1)//self.lane_bits;c=value>>b*self.lane_bits;value^=c<<b*self.lane_bits;d,e=self.place(b);a+=[0]*(d+1-len(a));a[d]|=int(str(c))<<e
		return a
	def join(self,words):
		a=0
		for b in range(self.lanes(len(words))):c,d=self.place(b);a|=(words[c]>>d&self.lane_mask)<<b*self.lane_bits
		return a
""")
__bundle__.add('contestkit._words', 'contestkit/_words/__init__.py', r"""""")
__bundle__.add('contestkit._words.emitting', 'contestkit/_words/emitting.py', r"""
from __future__ import annotations
from.._compiled import COMPILED
from.._recording import Graph
__import__('contestkit._words.layout')
__import__('contestkit._words.operations')
from.splitting import split
_LONGEST_EXPRESSION=200
_SEARCH='def f(terrain, start, goal, limit, trail=None):\n limit = min(limit, {cell_count})\n moves = -2\n while moves < limit:\n  moves += 1\n  if moves < 0: continue\n  {start} = start\n  {goal} = goal\n  if {met}: return moves, ({common},)\n  if moves == limit: break\n  {terrain} = terrain\n  {step}\n  if trail is not None: trail[moves] = start\n  start = result\n  del {variables}\n'
def emit_function(function,arity,layout):a=[f'b{e}'for e in range(arity)];c=[f'{_words(b,layout)} = {b}'for b in a];d,f=_statements(split(Graph(layout.grid.full,function,arity),layout,a));return _define('\n '.join([f'def f({",".join(a)}):',*c,*d,'return result']))
def emit_search(flood,layout):f,g=_statements(split(Graph(layout.grid.full,flood,2),layout,['t','s']));a=[f's_{e}&g_{e}'for e in range(layout.size)];b,c,d=(_words(i,layout)for i in'tsg');h=_SEARCH.format(cell_count=layout.grid.height*layout.grid.width,terrain=b,start=c,goal=d,met='|'.join(a),common=','.join(a),step='\n  '.join(f),variables=b+c+d+','.join(g));return _define(h)
def _words(name,layout):return''.join(f'{name}_{a},'for a in range(layout.size))
def _define(source):assert not COMPILED;a={};exec(source,a);return a['f']
def _schedule(results):
	e=[];b={};c=[(f,False)for f in reversed(results)]
	while c:
		a,d=c.pop()
		if d:e.append(a);continue
		b[a]=b.get(a,0)+1
		if b[a]==1 and a.operands:c+=[(a,True),(a.operands[1],False),(a.operands[0],False)]
	return e,b
def _statements(results):
	k,d=_schedule(results);g=[];e=[];c=[];b={};f={}
	for a in k:
		l,m=(b.get(i,i.text)for i in a.operands);b[a]=f'({l}{a.operator}{m})';f[a]=[o for n in a.operands for o in f.get(n,[])]
		if d[a]>1 or len(b[a])>_LONGEST_EXPRESSION:
			for h in f[a]:
				d[h]-=1
				if not d[h]:c.append(b[h])
			if not c:e.append(f'v{len(e)}');c.append(e[-1])
			g.append(f'{c[-1]} = {b[a]}');b[a],f[a]=c.pop(),[a]
	g.append('result = '+''.join(b.get(j,j.text)+','for j in results));return g,e
""")
__bundle__.add('contestkit._words.splitting', 'contestkit/_words/splitting.py', r"""
from __future__ import annotations
from typing import NamedTuple
__import__('contestkit._recording')
__import__('contestkit._words.layout')
from.operations import Recording,Word
class _Number(NamedTuple):words:list[Word];negative:bool=False
def split(graph,layout,names):
	c,d=_Splitter(layout),layout.split(layout.grid.full);b=[_Number([Word(g,f'{e}_{f}')for(f,g)in enumerate(d)])for e in names]
	for a in graph.nodes[len(names):]:
		if a.operator=='constant':b.append(c.constant(a.possible))
		elif a.operator=='shift':b.append(c.shifted(b[a.operands[0].number],a.count))
		else:b.append(c.combined(a.operator,*(b[h.number]for h in a.operands)))
	return[c.word(b[graph.result.number],i)for i in range(layout.size)]
class _Splitter:
	def __init__(self,layout):self._layout,self._recording=layout,Recording()
	def word(self,number,index):
		if index<len(number.words):return number.words[index]
		return self._recording.constant(self._layout.word_mask if number.negative else 0)
	def constant(self,value):a=self._layout.word_mask if value<0 else 0;b=self._layout.split(~value if value<0 else value);return _Number([self._recording.constant(c^a)for c in b],value<0)
	def combined(self,operator,left,right):
		a=self._recording
		if operator=='+':return self._sum(left,right)
		return self._wordwise(left,right,{'&':a.both,'|':a.either,'^':a.differ}[operator])
	def shifted(self,number,count):
		a=self._layout;c,b=divmod(-count,a.lane_bits);l=-(min(c,0)//a.lanes(1));f=a.lanes(max(len(number.words),1)+l*a.size);e={};g=a.lane_mask>>b<<b;m=(c,g,-b),(c+1,a.lane_mask^g,a.lane_bits-b)
		for d in range(f):
			n,o=a.place(d)
			for(h,i,p)in m:
				if i and d+h>=0:q,j=a.place(d+h);k=n,q,o+p-j;e[k]=e.get(k,0)|i<<j
		r=[(s,self._recording.move(self.word(number,t),v,u))for((s,t,u),v)in e.items()];return self._assemble(r,f,number.negative)
	def _wordwise(self,left,right,operation):b=max(len(left.words),len(right.words));*c,d=[operation(self.word(left,a),self.word(right,a))for a in range(b+1)];return _Number(c,d.possible!=0)
	def _sum(self,left,right):
		a,b=self._layout,self._recording
		if left.negative or right.negative:raise TypeError('a compiled function cannot add a negative board: mask it with `& grid.full`')
		i=a.word_mask//a.lane_mask<<a.lane_bits-1
		if not any(l.possible&i for l in left.words+right.words):return self._wordwise(left,right,b.add)
		e=a.lanes(max(len(left.words),len(right.words))+a.size);f=[];g=b.zero
		for j in range(e):
			h,d=a.place(j);c=g
			for k in(left,right):c=b.add(c,b.move(self.word(k,h),a.lane_mask<<d,-d))
			f.append((h,b.move(c,a.lane_mask,d)));g=b.move(c,~a.lane_mask,-a.lane_bits)
		return self._assemble(f,e)
	def _assemble(self,parts,lanes,negative=False):
		a=[self._recording.zero]*(self._layout.place(lanes-1)[0]+1)
		for(b,c)in parts:a[b]=self._recording.either(a[b],c)
		while a and a[-1]is self._recording.zero and not negative:a.pop()
		return _Number(a,negative)
""")
__bundle__.add('contestkit._words.operations', 'contestkit/_words/operations.py', r"""
from __future__ import annotations
_SIMPLIFY_DEPTH=5
class Word:
	def __init__(self,possible,text,operator='',operands=()):self.possible=possible;self.text=text;self.operator=operator;self.operands=operands
class Recording:
	def __init__(self):self._constants={};self._operations={};self.zero=self.constant(0)
	def constant(self,value):return self._constants.setdefault(value,Word(value,str(value)))
	def both(self,left,right):
		left=self._within(left,right.possible,_SIMPLIFY_DEPTH);right=self._within(right,left.possible,_SIMPLIFY_DEPTH)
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
""")
__bundle__.add('contestkit.slides', 'contestkit/slides.py', r"""
from __future__ import annotations
__import__('contestkit.grid')
class Slides:
	def __init__(self,grid,ice):self._grid=grid;self._ice=ice=ice&grid.full;self._across=_runs(ice,1,grid.width);self._along=_runs(ice,grid.stride,grid.height)
	def stops(self,skaters):self._check(skaters);return self._rightward(skaters)|_backward(skaters,self._across)|_backward(skaters,self._along)|_forward(skaters,self._along)
	def toward(self,skaters,direction):
		self._check(skaters);a=self._grid.offset(direction)
		if a==1:return self._rightward(skaters)
		if a>0:return _forward(skaters,self._along)
		return _backward(skaters,self._across if a==-1 else self._along)
	def passed(self,skaters,directions='UDLR'):
		self._check(skaters);a=0
		for b in directions:c=_fill_forward if self._grid.offset(b)>0 else _fill_backward;a|=c(skaters,self._across if b in'LR'else self._along)
		return a
	def starts(self,stops):
		self._check(stops);a=0
		for b in(self._across,self._along):d,c=b[0];a|=_fill_backward(stops&~c,b)|_fill_forward(stops&~(c<<d),b)
		return a
	def stoppers(self,skaters,stops):
		self._check(skaters|stops);a=0
		for b in(self._across,self._along):c=b[0][0];a|=(_fill_forward(skaters,b)&stops)<<c;a|=(_fill_backward(skaters,b)&stops)>>c
		return a&self._ice
	def _check(self,cells):
		a=cells|self._ice
		if isinstance(a,int)and a!=self._ice:raise ValueError('a skater is off the ice: `ice` must hold every cell that is not blocked')
	def _rightward(self,skaters):return(skaters+self._ice&~self._ice)>>1
def _runs(ice,offset,length):
	a=ice&ice>>offset;b=[(offset,a)]
	for c in range((length-1).bit_length()-1):a&=a>>offset;offset*=2;b.append((offset,a))
	return b
def _fill_forward(skaters,runs):
	for(a,b)in runs:skaters|=(skaters&b)<<a
	return skaters
def _fill_backward(skaters,runs):
	for(a,b)in runs:skaters|=skaters>>a&b
	return skaters
def _forward(skaters,runs):return _fill_forward(skaters,runs)&~runs[0][1]
def _backward(skaters,runs):a,b=runs[0];return _fill_backward(skaters,runs)&~(b<<a)
""")
__bundle__.add('contestkit.kernel', 'contestkit/kernel.py', r"""
from __future__ import annotations
__import__('contestkit._compiled')
""")
__bundle__.add('contestkit.fastest', 'contestkit/fastest.py', r"""
from __future__ import annotations
import sys
from._compiled import COMPILED
from._words.layout import Layout
from contestkit.backends import BigInts
__import__('contestkit.grid')
from.vectors import Vectors
from.words import Words
_MOST_WORDS=8
def fastest_backend(grid):
	if COMPILED:return Vectors(grid)
	if sys.implementation.name=='pypy'and Layout(grid).size<=_MOST_WORDS:return Words(grid)
	return BigInts(grid)
""")
__bundle__.add('contestkit.clock', 'contestkit/clock.py', r"""
from __future__ import annotations
import time
_LONGEST_WAIT=1
_TICKS=100
_imported=time.perf_counter()
_started=[]
def elapsed():
	if not _started:_started.append(time.perf_counter()-_age())
	return time.perf_counter()-_started[0]
def _age():
	b,a=time.process_time(),time.perf_counter()-_imported
	try:
		d=max(time.thread_time(),a)
		with open('/proc/self/stat','rb')as e:f=int(e.read().rpartition(b')')[2].split()[19])
		c=time.clock_gettime(time.CLOCK_BOOTTIME)-f/_TICKS
		if d<=c<=a+b+_LONGEST_WAIT:return c
	except(OSError,ValueError,IndexError,AttributeError):pass
	return max(b,a)
""")
__bundle__.add('contestkit.cache', 'contestkit/cache.py', r"""
from __future__ import annotations
class ReachCache:
	def __init__(self,search,capacity=100000):
		if capacity<1:raise ValueError('capacity must be positive')
		self._search=search;self._capacity=capacity;self._known={};self.hits=0;self.misses=0
	def __len__(self):return len(self._known)
	def reach(self,terrain,start,goal,limit):
		b=terrain,start,goal;a=self._known.get(b)
		if a is None:
			if len(self._known)>=self._capacity:self._known.clear()
		else:
			if a[1]is not None:self.hits+=1;return a if a[0]<=limit else None
			if limit<=a[0]:self.hits+=1;return
		self.misses+=1;c=self._search(terrain,start,goal,limit);self._known[b]=c or(limit,None);return c
""")
__bundle__.add('contestkit.beam', 'contestkit/beam.py', r"""
from __future__ import annotations
__import__('contestkit._beam.pacing')
__import__('contestkit._beam.turns')
__import__('contestkit._budget')
__import__('contestkit._progress')
""")
__bundle__.add('contestkit._progress', 'contestkit/_progress.py', r"""
from __future__ import annotations
import os,sys
_reported=[]
_MOST=12
def report(kind,*tables):
	if len(_reported)<_MOST and'CONTESTKIT_PROGRESS'in os.environ:_reported.append(kind);a=[';'.join(' '.join(map(str,c))for c in b)for b in tables];print('|'.join(['[progress]',kind,*a]),file=sys.stderr)
""")
__bundle__.add('contestkit._budget', 'contestkit/_budget.py', r"""
from __future__ import annotations
import sys
from.clock import elapsed
_told=[]
def deadline(search,seconds,duration):
	if not((seconds or 0)>=0 and(duration or 0)>=0):raise ValueError('a budget cannot be negative')
	if seconds is None and duration is None:return
	a=elapsed()
	if seconds and seconds<=a and search not in _told:_told.append(search);print(f'warning: {search} has no time: seconds={seconds} counts from the start of the process, and has passed. duration= counts from the call.',file=sys.stderr)
	if duration is None or seconds is not None and seconds<a+duration:return seconds
	return a+duration
""")
__bundle__.add('contestkit._beam.turns', 'contestkit/_beam/turns.py', r"""
from __future__ import annotations
__import__('contestkit.clock')
""")
__bundle__.add('contestkit._beam', 'contestkit/_beam/__init__.py', r"""""")
__bundle__.add('contestkit._beam.pacing', 'contestkit/_beam/pacing.py', r"""
from __future__ import annotations
__import__('contestkit.clock')
""")
__bundle__.add('contestkit.annealing', 'contestkit/annealing.py', r"""
from __future__ import annotations
from bisect import bisect
from itertools import accumulate
from math import log
from random import Random
from typing import Generic,TypeVar
from._budget import deadline
from._progress import report
from.clock import elapsed
Snapshot=TypeVar('Snapshot')
_BATCH_SECONDS=.0005
_LARGEST_BATCH=4096
_UNTIMED_BATCH=256
_HISTORY_POINTS=50
class Annealed(Generic[Snapshot]):
	def __init__(self,best,cost,tried,accepted,history):self.best=best;self.cost=cost;self.iterations=sum(tried);self.tried=tried;self.accepted=accepted;self.history=history
def geometric(hot,cold):
	if not(hot>0 and cold>0):raise ValueError('a geometric schedule needs temperatures above 0')
	return lambda progress:hot*(cold/hot)**progress
def anneal(cost,moves,snapshot,schedule,*,seconds=None,duration=None,iterations=None,seed=0,kernel=None):
	f=deadline('anneal',seconds,duration)
	if f is None and iterations is None:raise ValueError('give a budget: seconds=, duration= or iterations=')
	if not(iterations or 0)>=0:raise ValueError('a budget cannot be negative')
	d=[float(h)for(h,k)in moves]
	if not(sum(d)>0 and min(d)>=0):raise ValueError('moves need weights of 0 or more, and one above 0')
	a=_Chain(cost,d,[i for(l,i)in moves],snapshot,seed);b=0;c=[(0,cost,cost)];e=_Budget(f,iterations)
	while e.next_batch(b):
		if e.progress*_HISTORY_POINTS>=len(c):c.append((b,a.cost,a.best_cost))
		a.run(e.batch,schedule(e.progress));b+=e.batch
	c.append((b,a.cost,a.best_cost));g=(getattr(j,'__name__','')for(m,j)in moves);report('anneal',[[b]],c,zip(a.tried,a.accepted,g));return Annealed(a.best,a.best_cost,a.tried,a.accepted,c)
class _Chain:
	def __init__(self,cost,weights,moves,snapshot,seed):self._bounds=list(accumulate(weights));self._moves=moves;self._snapshot=snapshot;self._random=Random(seed);self.cost=self.best_cost=cost;self.best=snapshot();self.tried=[0]*len(moves);self.accepted=[0]*len(moves)
	def run(self,iterations,temperature):
		b,d=self._random,self._bounds;f=d[-1]
		for g in range(iterations):
			a=bisect(d,b.random()*f);e=-temperature*log(1-b.random());c=self._moves[a](b,e);self.tried[a]+=1
			if c is None:continue
			if c>e:raise ValueError(f'move {a} went above its allowance: return None instead')
			self.accepted[a]+=1;self.cost+=c
			if self.cost<self.best_cost:self.best=self._snapshot();self.best_cost=self.cost
class _Budget:
	def __init__(self,seconds,iterations):self._seconds=seconds;self._iterations=iterations;self._began=self._checked=elapsed();self.batch=0;self.progress=.0
	def next_batch(self,done):
		self.progress=.0
		if self._seconds is None:self.batch=_UNTIMED_BATCH
		else:
			a=elapsed()
			if a>=self._seconds:return False
			b=a-self._checked<_BATCH_SECONDS;self.batch=min(self.batch*9//8+1,_LARGEST_BATCH)if b else self.batch//2+1;self._checked=a;self.progress=(a-self._began)/(self._seconds-self._began)
		if self._iterations is not None:
			if done>=self._iterations:return False
			self.batch=min(self.batch,self._iterations-done,self._iterations//100+1);self.progress=max(self.progress,done/self._iterations)
		return True
""")
from contestkit import BigInts as y,Grid as z,fastest_backend as A
import gc,sys as h
from contextlib import suppress as u
try:import pypyjit as d
except ImportError:d=None
def compiled_apart(function):
	if d is not None:
		with u(AttributeError,TypeError):d.dont_trace_here(0,False,function.__code__)
	return function
def l():
	if d is not None:d.set_param('off')
def m():
	if d is not None:
		d.set_param('default');gc.disable()
		with u(Exception):
			d.set_param(threshold=300,function_threshold=300,trace_eagerness=80);d.set_param('enable_opts=intbounds:rewrite:virtualize:string:pure:earlyforce:heap')
			if h.implementation.version>=(7,3,19):d.set_param(trace_limit=30000)
class Case:
	__module__='problems.ahc046.case'
	def __init__(self,size,stops):self.size=size;self.stops=stops;self.action_limit=2*size*b(stops)
def x(text):
	try:d,c,*a=map(int,text.lstrip('\ufeff').split())
	except i:raise i('expected whole numbers: `N M`, then M lines of `row column`')from None
	if c<2 or b(a)!=2*c:raise i(f'expected M = {c} cells (2 or more), found {b(a)} numbers')
	e=list(zip(a[::2],a[1::2]))
	if g(a)<0 or max(a)>=d or b(set(e))<c:raise i(f'expected distinct cells, with rows and columns from 0 to {d-1}')
	return Case(d,e)
def n():
	a=h.stdin.buffer.read().decode(errors='replace')
	try:return x(a)if a.strip()else None
	except i as b:h.exit(f'error: standard input: {b}')
from contestkit import ReachCache as N,Slides as k
e=7
s,j,t=0,4,8
p=[f'{a} {b}'for a in'MSA'for b in'UDLR']
class Errand:
	__module__='problems.ahc046.route'
	def __init__(self,start,target):self.start=start;self.target=target;self.cells=[0]*e;self.count=0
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
f=-1
class Rink:
	__module__='problems.ahc046.rink'
	def __init__(self,backend,cached):
		self.grid=b=backend.grid
		def skate(ice):a=k(b,ice);return lambda skaters:b.neighbours(skaters)&ice|a.stops(skaters)
		def skate_back(ice):a=k(b,ice);return lambda stops:b.neighbours(stops)&ice|a.starts(stops)
		def with_stoppers(board,ice,skaters,stops):return board|k(b,ice).stoppers(skaters,stops)
		self._search=backend.compile_search(skate);self._search_back=backend.compile_search(skate_back);self._with_stoppers=compiled_apart(backend.compile(with_stoppers,4));self.cache=N(self._search);self._reach=self.cache.reach if cached else self._search;self.holds=backend.holds;self.alter=backend.toggle;self.union=backend.compile(lambda first,second:first|second,2);self.empty=backend.pack(b.full);self.nothing=backend.pack(0);c=[1<<d&b.full for d in a(b.full.bit_length())];self._only=[backend.pack(f)for f in c];self._beside=[b.shift(g,h).bit_length()-1 for g in c for h in'UDLR'];self._around=[backend.pack(b.neighbours(i))for i in c];self.longest=2*b.width+e;self._trails=[[self.nothing]*self.longest for j in a(e+1)];self._trail_back=[self.nothing]*self.longest;self._leg_moves=[0]*(e+1);self._first_direction=0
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
					if self.beside(e,i)==h:route.record(t+i,e,c-1)
	def _goal(self,errand,leg):return self._around[errand.cells[leg]]if leg<errand.count else self._only[errand.target]
	@compiled_apart
	def _add_savings(self,ice,leg,end,savings):
		c=self._leg_moves[leg];i,e=self._trails[leg],self._trail_back;self._search_back(ice,self._only[end],self.nothing,c-1,e)
		for d in a(g(c-1,b(savings))):
			f=c-d-2
			for h in a(f+1):savings[d]=self._with_stoppers(savings[d],ice,i[h],e[f-h])
	@compiled_apart
	def _undo_move(self,route,leg,ice,sources,stop):
		self._first_direction=(self._first_direction*5+1)%1021
		for g in a(4):
			c=(self._first_direction+g)%4;d=self.beside(stop,c);h=d==f or not self.holds(ice,d);b=self.beside(stop,c^1);e=s
			while b!=f and self.holds(ice,b):
				if self.holds(sources,b):
					route.record(e+c,b,leg)
					if e==j and d!=f:route.rely_on(d)
					while stop!=b:stop=self.beside(stop,c^1);route.rely_on(stop)
					return b
				if not h:break
				b=self.beside(b,c^1);e=j
		raise AssertionError('BFS reached a cell that no action leads to')
from contestkit import anneal as F,geometric as G
v=8
O=2
class Block:
	__module__='problems.ahc046.plan'
	def __init__(self,route):self.route=route;self.position=self.cell=0
	def set(self,route,position,cell):self.route=route;self.position=position;self.cell=cell
class Plan:
	__module__='problems.ahc046.plan'
	def __init__(self,rink,stops):
		self.rink=rink;self.routes=[Route(Errand(*d),rink.longest,rink.grid.width)for d in zip(stops,stops[1:])];self.no_block=Block(b(self.routes));self.blocks=[Block(0)for f in a(b(self.routes)*e)];self.block_count=0;self.users=[0]*rink.grid.full.bit_length();self._ice=[rink.empty]*b(self.routes);self._savings=[[rink.nothing]*v for g in self.routes];self.promising=[rink.nothing]*(b(self.routes)+1);self._draft=Errand(0,0);self._answer=[0]*(b(self.routes)*rink.longest)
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
		i=int(allowance)+f;d=self._losses(h,old,new,i)
		if d>i:return
		e=g|h;b&=~e
		while b:
			c=b.bit_length()-1;b^=1<<c;j=self._difference(c,old,new,-1)
			if j<0:d+=j;e|=1<<c
		if d>allowance:return
		self._commit(e,old,new);return d
	def reroute(self,index):
		a=self._difference(index,self.no_block,self.no_block,0)
		if a>0:return
		self._recover(index);self._gather_promising(index+1);return a
	def _has_room(self,old,new):return new is self.no_block or new.route==old.route or self.routes[new.route].errand.count<e
	def _last_affected(self,old,new):a=b(self.routes)-1;return g(max(old.route,new.route),a)if old.cell==new.cell else a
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
		c=budget+O*b
		while spoilt and a<=c:d=spoilt.bit_length()-1;spoilt^=1<<d;a+=self._difference(d,old,new,c-a)
		if b and a<=c:a+=self._difference(new.route,old,new,budget-a)
		return a
	def _gather_promising(self,end):
		for b in a(end-1,-1,-1):self.promising[b]=self.rink.union(self.promising[b+1],self._savings[b][0])
	def _saving(self,index,cell):
		a=0
		while a<v and self.rink.holds(self._savings[index][a],cell):a+=1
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
		c=g(b.length+most,self.rink.longest);d=self.rink.length(self._ice_after(index,old,new),a,c);return most+1 if d>c else d-b.length
	@compiled_apart
	def _commit(self,redone,old,new):
		for c in a(g(old.route,new.route)+1,self._last_affected(old,new)+1):self._ice[c]=self._ice_after(c,old,new)
		if old is not self.no_block:self.routes[old.route].errand.remove(old.position)
		if new is not self.no_block:self.routes[new.route].errand.insert(new.position,new.cell)
		self.block_count=0
		for c in a(b(self.routes)):
			if redone>>c&1:self._recover(c)
			d=self.routes[c].errand
			for e in a(d.count):self.blocks[self.block_count].set(c,e,d.cells[e]);self.block_count+=1
		self._gather_promising(g(redone.bit_length(),b(self.routes)))
	@compiled_apart
	def _recover(self,index):
		b=self.routes[index]
		for c in a(b.reliance_count):self.users[b.reliance[c]]&=~(1<<index)
		self.rink.recover(self._ice[index],b,self._savings[index])
		for c in a(b.reliance_count):self.users[b.reliance[c]]|=1<<index
w=4,16,7,3,1
P=12
def c(random,bound):return int(random.random()*bound)
class Moves:
	__module__='problems.ahc046.moves'
	def __init__(self,plan):self._plan=plan;self._rink=plan.rink;self._new=Block(0);self._nearby=Q(plan.rink.grid)
	@compiled_apart
	def add(self,random,allowance):
		e=self._plan
		for j in a(P):
			d=c(random,1<<48);f=(d>>32)*b(e.routes)>>16;g=e.routes[f];i=(d>>16&65535)*g.length>>16;h=g.stands[i]+self._nearby[(d&65535)*b(self._nearby)>>16]
			if 0<=h<b(e.users)and self._rink.holds(e.promising[f],h):self._new.set(f,g.altered[i],h);return e.change(e.no_block,self._new,allowance)
	@compiled_apart
	def delete(self,random,allowance):
		a=self._plan
		if not a.block_count:return
		return a.change(self._any_block(random),a.no_block,allowance)
	@compiled_apart
	def shift(self,random,allowance):
		e=self._plan
		if not e.block_count:return
		d=self._any_block(random);b=d.cell;g=c(random,4)
		for h in a(1 if c(random,3)else 1+c(random,6)):
			if b!=f:b=self._rink.beside(b,g)
		if b!=f and not c(random,4):b=self._rink.beside(b,c(random,4))
		if b==f or b==d.cell:return
		self._new.set(d.route,d.position,b);return e.change(d,self._new,allowance)
	@compiled_apart
	def retime(self,random,allowance):
		e=self._plan
		if not e.block_count:return
		a=self._any_block(random);f=e.users[a.cell]&-2<<a.route;h=(f&-f).bit_length()if f and c(random,10)else b(e.routes);d=c(random,h);g=c(random,e.routes[d].errand.count+(d!=a.route))
		if d==a.route and g==a.position:return
		self._new.set(d,g,a.cell);return e.change(a,self._new,allowance)
	def reroute(self,random,allowance):return self._plan.reroute(c(random,b(self._plan.routes)))
	def _any_block(self,random):return self._plan.blocks[c(random,self._plan.block_count)]
def Q(grid):c=b(w)-1;return[d*grid.stride+e for d in a(-c,c+1)for e in a(abs(d)-c,c-abs(d)+1)for f in a(w[abs(d)+abs(e)])]
q=.55
r=.22
H=30
I=15
J=20
K=15
L=2
def o(case,rink,seconds=None,iterations=None,kernel=None,temperatures=(q,r)):a=Plan(rink,[rink.grid.index(*b)for b in case.stops]);return M(a,seconds,iterations,kernel,temperatures)
def M(plan,seconds=None,iterations=None,kernel=None,temperatures=(q,r)):a=Moves(plan);return F(plan.cost(),[(H,a.add),(I,a.delete),(J,a.shift),(K,a.retime),(L,a.reroute)],plan.snapshot,G(*temperatures),seconds=seconds,iterations=iterations,kernel=kernel)
def answer(found):return'\n'.join(p[a]for a in found.best[:int(found.cost)])
B=1.85
C=.9
D=.25
def E():
	a=n()
	if a:l();b=A(z(a.size,a.size));c=Rink(b,cached=isinstance(b,y));m();print(answer(o(a,c,seconds=B,temperatures=(C,D))))
E()
