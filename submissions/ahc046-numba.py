from __future__ import annotations
b=len
a=range
g=min
h=ValueError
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
from contestkit.annealing import Annealed,anneal,geometric
from contestkit.backends import Backend,BigInts
__import__('contestkit.beam')
from.cache import ReachCache
__import__('contestkit.clock')
from.grid import Grid
from.kernel import Kernel
from.slides import Slides
from.vectors import Vectors
""")
__bundle__.add('contestkit.vectors', 'contestkit/vectors.py', r"""
from __future__ import annotations
from typing import Any
from._boards.operations import Operation,VectorLayout,board_of
from.backends import Backend,BigInts
from.grid import Grid
class Vectors(Backend):
	def __init__(self,grid:Grid)->None:super().__init__(grid);self._layout=a=VectorLayout(grid);self._plain=b=BigInts(grid);self.holds=Operation(a,'holds',b.holds);self.toggle=Operation(a,'toggle',lambda packed,index:self.pack(b.toggle(packed,index)))
	def pack(self,board:int)->Packed:return board_of(self._plain.pack(board),self._layout)
	def unpack(self,packed:Packed)->int:return int(packed)
	def compile(self,function:Callable[...,int],arity:int)->Callable[...,Packed]:a=self._plain.compile(function,arity);return Operation(self._layout,'apply',lambda*boards:self.pack(a(*boards)),function,arity)
	def compile_search(self,rule:Rule)->Search:
		b=self._plain.compile_search(rule)
		def search(terrain:int,start:int,goal:int,limit:int,trail:Any=None)->Any:
			a=b(terrain,start,goal,limit,trail)
			if trail is not None:trail[:]=map(self.pack,trail)
			return a and(a[0],self.pack(a[1]))
		return Operation(self._layout,'search',search,lambda terrain,board:board|rule(terrain)(board),2)
""")
__bundle__.add('contestkit.grid', 'contestkit/grid.py', r"""
from __future__ import annotations
class Grid:
	def __init__(self,height:int,width:int)->None:
		if height<1 or width<1:raise ValueError('height and width must be positive')
		self.height=height;self.width=width;self.stride=width+1;self.full=int(('0'+'1'*width)*height,2)
	def parse(self,rows:Sequence[str],symbols:str)->int:
		if list(map(len,rows))!=[self.width]*self.height:raise ValueError(f'expected {self.height} rows of {self.width} characters')
		a=' '.join(rows)[::-1];c={ord(b):'01'[b in symbols]for b in set(a)};return int(a.translate(c),2)&self.full
	def format(self,board:int,on:str='#',off:str='.')->str:
		a=[[off]*self.width for d in range(self.height)]
		for(b,c)in self.cells(board):a[b][c]=on
		return'\n'.join(map(''.join,a))
	def index(self,row:int,column:int)->int:
		if not(0<=row<self.height and 0<=column<self.width):raise IndexError(f'cell ({row}, {column}) is outside the {self.height}x{self.width} grid')
		return row*self.stride+column
	def cell(self,row:int,column:int)->int:return 1<<self.index(row,column)
	def cells(self,board:int)->list[tuple[int,int]]:
		self.check(board);b=bin(board)[::-1];c=[];a=b.find('1')
		while a>=0:c.append(divmod(a,self.stride));a=b.find('1',a+1)
		return c
	def count(self,board:int)->int:self.check(board);return bin(board).count('1')
	def check(self,board:int)->None:
		if board&~self.full:raise ValueError(f'board has bits outside the {self.height}x{self.width} grid: use `& grid.full`')
	def offset(self,direction:str)->int:
		a={'U':-self.stride,'D':self.stride,'L':-1,'R':1}
		if direction not in a:raise ValueError(f"direction must be 'U', 'D', 'L' or 'R', not {direction!r}")
		return a[direction]
	def shift(self,board:int,direction:str)->int:a=self.offset(direction);return(board<<a if a>0 else board>>-a)&self.full
	def edge(self,direction:str)->int:a=self.offset(direction);return self.full&~(self.full>>a if a>0 else self.full<<-a)
	def neighbours(self,board:int)->int:return(board<<1|board>>1|board<<self.stride|board>>self.stride)&self.full
""")
__bundle__.add('contestkit.backends', 'contestkit/backends.py', r"""
from __future__ import annotations
__import__('contestkit._boards.layout')
__import__('contestkit._words.emitting')
from.grid import Grid
class Backend:
	def __init__(self,grid:Grid)->None:self.grid=grid
	def pack(self,board:int)->Packed:raise NotImplementedError
	def unpack(self,packed:Packed)->int:raise NotImplementedError
	def holds(self,packed:Packed,index:int)->bool:raise NotImplementedError
	def toggle(self,packed:Packed,index:int)->Packed:raise NotImplementedError
	def compile(self,function:Callable[...,int],arity:int)->Callable[...,Packed]:raise NotImplementedError
	def compile_search(self,rule:Rule)->Search:raise NotImplementedError
class BigInts(Backend):
	def pack(self,board:int)->int:self.grid.check(board);return board
	def unpack(self,packed:int)->int:return packed
	def holds(self,packed:int,index:int)->bool:return packed>>index&1==1
	def toggle(self,packed:int,index:int)->int:return packed^1<<index
	def compile(self,function:Callable[...,int],arity:int)->Callable[...,int]:return lambda*boards:function(*boards)&self.grid.full
	def compile_search(self,rule:Rule)->Search:
		a=self.grid.full;c=self.grid.count(a)
		def search(terrain:int,start:int,goal:int,limit:int,trail:list[int]|None=None)->tuple[int,int]|None:
			if start&goal and limit>=0:return 0,start&goal
			if limit<1:return
			d=rule(terrain)
			for b in range(1,min(limit,c)+1):
				if trail is not None:trail[b-1]=start
				start|=d(start)&a
				if start&goal:return b,start&goal
		return search
""")
__bundle__.add('contestkit._words.emitting', 'contestkit/_words/emitting.py', r"""
from __future__ import annotations
__import__('contestkit._boards.layout')
__import__('contestkit._boards.tracing')
__import__('contestkit._words.splitting')
""")
__bundle__.add('contestkit._words.splitting', 'contestkit/_words/splitting.py', r"""
from __future__ import annotations
__import__('contestkit._boards.tracing')
""")
__bundle__.add('contestkit._words', 'contestkit/_words/__init__.py', r"""""")
__bundle__.add('contestkit._boards.tracing', 'contestkit/_boards/tracing.py', r"""
from __future__ import annotations
from typing import Any
from.layout import Layout
NEGATIVE='a compiled function cannot add a negative board: mask it with `& grid.full`'
class Node:
	def __init__(self,graph:Graph,possible:int,operator:str,*operands:Any)->None:self.graph=graph;self.possible=possible;self.needed=0;self.operator=operator;self.operands=operands;self.number=len(graph.nodes);graph.nodes.append(self)
	def __and__(self,value:int|Node)->Node:a=self.graph.lift(value);return Node(self.graph,self.possible&a.possible,'&',self,a)
	def __or__(self,value:int|Node)->Node:a=self.graph.lift(value);return Node(self.graph,self.possible|a.possible,'|',self,a)
	def __xor__(self,value:int|Node)->Node:a=self.graph.lift(value);return Node(self.graph,self.possible|a.possible,'^',self,a)
	def __invert__(self)->Node:return self^-1
	def __lshift__(self,count:int)->Node:return Node(self.graph,self.possible<<count,'shift',self,count)
	def __rshift__(self,count:int)->Node:return Node(self.graph,self.possible>>count,'shift',self,-count)
	def __add__(self,value:int|Node)->Node:
		a=self.graph.lift(value);c=self.possible|a.possible;b=self.graph.layout
		if b.carries:return Node(self.graph,-1,'+',self,a)
		if c<0:raise TypeError(NEGATIVE)
		f=(1<<-(-c.bit_length()//b.lane_bits)*b.lane_bits)-1
		if not c&f//b.lane_mask<<b.lane_bits-1:return Node(self.graph,f,'+',self,a)
		d,e=self&a,self^a
		for g in range(c.bit_length().bit_length()):d|=e&d<<(1<<g);e&=e<<(1<<g)
		return self^a^d<<1
	__rand__=__and__;__ror__=__or__;__rxor__=__xor__;__radd__=__add__
	def __str__(self)->str:b=[a.number if isinstance(a,Node)else a for a in self.operands];return f'{self.operator} {b or hex(self.possible)}'
	def __bool__(self)->bool:raise TypeError('a compiled function cannot test or compare boards: use only & | ^ ~ + << >>')
	def __eq__(self,other:object)->bool:return bool(self)
class Graph:
	def __init__(self,layout:Layout,function:Callable[...,Any],arity:int)->None:self.layout=layout;(self.nodes):list[Node]=[];a=[Node(self,layout.grid.full,'input')for b in range(arity)];self.result=self.lift(function(*a))&layout.grid.full
	def lift(self,value:int|Node)->Node:return value if isinstance(value,Node)else Node(self,value,'constant')
""")
__bundle__.add('contestkit._boards.layout', 'contestkit/_boards/layout.py', r"""
from __future__ import annotations
from..grid import Grid
WORD_BITS=63
class Layout:
	carries=True
	def __init__(self,grid:Grid)->None:self.grid=grid;self.lane_bits=min(grid.stride,WORD_BITS-1);self.lane_mask=(1<<self.lane_bits)-1;self._slots=WORD_BITS//self.lane_bits;self.word_mask=(1<<self._slots*self.lane_bits)-1;self.size=(grid.full.bit_length()-1)//self.lane_bits//self._slots+1
	def lanes(self,word_count:int)->int:return-(-word_count//self.size)*self.size*self._slots
	def place(self,lane:int)->tuple[int,int]:a,b=divmod(lane,self.size*self._slots);c,d=divmod(b,self.size);return a*self.size+d,c*self.lane_bits
	def locate(self,bit:int)->tuple[int,int]:a,b=self.place(bit//self.lane_bits);return a,1<<b+bit%self.lane_bits
	def split(self,value:int)->list[int]:
		a=[0]*self.size
		while value:b=(value.bit_length()-1)//self.lane_bits;c=value>>b*self.lane_bits;value^=c<<b*self.lane_bits;d,e=self.place(b);a+=[0]*(d+1-len(a));a[d]|=int(str(c))<<e
		return a
	def join(self,words:tuple[int,...])->int:
		a=0
		for b in range(self.lanes(len(words))):c,d=self.place(b);a|=(words[c]>>d&self.lane_mask)<<b*self.lane_bits
		return a
""")
__bundle__.add('contestkit._boards', 'contestkit/_boards/__init__.py', r"""""")
__bundle__.add('contestkit._boards.operations', 'contestkit/_boards/operations.py', r"""
from __future__ import annotations
from functools import partial
from typing import Any
from zlib import crc32
from.._native.extension import Extension
from..grid import Grid
from.layout import Layout
from.tracing import Graph
_WORDS_IN_REGISTER=4
class VectorLayout(Layout):
	carries=False
	def __init__(self,grid:Grid)->None:super().__init__(grid);self.label=f'board {grid.height}x{grid.width}';self._registers=-(-self.size//_WORDS_IN_REGISTER);self.size=self._registers*_WORDS_IN_REGISTER
	def place(self,lane:int)->tuple[int,int]:a,b=super().place(lane);c,d=divmod(a%self.size,self._registers);return a-a%self.size+d*_WORDS_IN_REGISTER+c,b
class Board(int,Extension):
	layout:VectorLayout
	def label(self)->str:return self.layout.label
	def words(self)->Sequence[int]:return self.layout.split(self)
	def like(self,words:Sequence[int])->Board:return board_of(self.layout.join(tuple(words)),self.layout)
def board_of(value:int,layout:VectorLayout)->Board:a=Board(value);a.layout=layout;return a
class Operation(Extension):
	def __init__(self,layout:VectorLayout,role:str,plain:Callable[...,Any],traced:Any=None,arity:int=0)->None:self.layout,self.arity=layout,arity;self._role,self._plain,self._traced=role,plain,traced
	def __call__(self,*arguments:Any,**keywords:Any)->Any:return self._plain(*arguments,**keywords)
	def graph(self)->Graph:return Graph(self.layout,self._traced,self.arity)
	def label(self)->str:a=crc32(' '.join(map(str,self.graph().nodes)).encode())if self._traced else'';return f'operation {self._role} {self.layout.label} {a}'
	def instructions(self)->Callable[...,Any]:from contestkit._boards.instructions import ROLES as a;return partial(a[self._role],self)
""")
__bundle__.add('contestkit._native.extension', 'contestkit/_native/extension.py', r"""
from __future__ import annotations
class Extension:
	def label(self):raise NotImplementedError
	def words(self):return()
	def like(self,words):return self
	def instructions(self):raise NotImplementedError
""")
__bundle__.add('contestkit._native', 'contestkit/_native/__init__.py', r"""""")
__bundle__.add('contestkit.slides', 'contestkit/slides.py', r"""
from __future__ import annotations
from.grid import Grid
class Slides:
	def __init__(self,grid:Grid,ice:int)->None:self._grid=grid;self._ice=ice;self._across=_runs(ice,1,grid.width);self._along=_runs(ice,grid.stride,grid.height)
	def stops(self,skaters:int)->int:return self._rightward(skaters)|_backward(skaters,self._across)|_backward(skaters,self._along)|_forward(skaters,self._along)
	def toward(self,skaters:int,direction:str)->int:
		a=self._grid.offset(direction)
		if a==1:return self._rightward(skaters)
		if a>0:return _forward(skaters,self._along)
		return _backward(skaters,self._across if a==-1 else self._along)
	def passed(self,skaters:int,directions:str='UDLR')->int:
		a=0
		for b in directions:c=_fill_forward if self._grid.offset(b)>0 else _fill_backward;a|=c(skaters,self._across if b in'LR'else self._along)
		return a
	def starts(self,stops:int)->int:
		a=0
		for b in(self._across,self._along):d,c=b[0];a|=_fill_backward(stops&~c,b)|_fill_forward(stops&~(c<<d),b)
		return a
	def stoppers(self,skaters:int,stops:int)->int:
		a=0
		for b in(self._across,self._along):c=b[0][0];a|=(_fill_forward(skaters,b)&stops)<<c;a|=(_fill_backward(skaters,b)&stops)>>c
		return a&self._ice
	def _rightward(self,skaters:int)->int:return(skaters+self._ice&~self._ice)>>1
def _runs(ice:int,offset:int,length:int)->list[tuple[int,int]]:
	a=ice&ice>>offset;b=[(offset,a)]
	for c in range((length-1).bit_length()-1):a&=a>>offset;offset*=2;b.append((offset,a))
	return b
def _fill_forward(skaters:int,runs:list[tuple[int,int]])->int:
	for(a,b)in runs:skaters|=(skaters&b)<<a
	return skaters
def _fill_backward(skaters:int,runs:list[tuple[int,int]])->int:
	for(a,b)in runs:skaters|=skaters>>a&b
	return skaters
def _forward(skaters:int,runs:list[tuple[int,int]])->int:return _fill_forward(skaters,runs)&~runs[0][1]
def _backward(skaters:int,runs:list[tuple[int,int]])->int:a,b=runs[0];return _fill_backward(skaters,runs)&~(b<<a)
""")
__bundle__.add('contestkit.kernel', 'contestkit/kernel.py', r"""
from __future__ import annotations
import atexit,os,sys
from typing import Any
from._native.targets import FEATURES,PORTABLE,usable_targets
from.clock import elapsed
CHECKS='index','overflow','shift','division','domain'
PREFIX='[kernel] '
class Kernel:
	def __init__(self,name:str='kernel',building:bool|None=None,*,unchecked:Iterable[str]=())->None:
		self.building='ONLINE_JUDGE'in sys.argv[1:]if building is None else building;self._unchecked=frozenset([unchecked]if isinstance(unchecked,str)else unchecked)
		for c in self._unchecked.difference(CHECKS):raise ValueError(f'there is no check {c!r}, only {", ".join(CHECKS)}')
		self._options=os.environ.get('CONTESTKIT_KERNEL','').split(',');self._is_comparing='compare'in self._options;self._stem=os.path.abspath(name);(self._machine):Machine|None=None;self._bound=False;self._compared=0;a=usable_targets()
		if self.building and len(a)>1:a.remove(PORTABLE)
		self._targets=[b for b in a if self.building or os.path.exists(self._path(b))];self.native=True;self.backend=f'numba, {next(iter(self._targets),"")}'
		if not self._targets:self._fall_back(self._why_there_is_none())
	def bind(self,method:Any,*argument_types:type)->Callable[...,Any]:return self._bind(method,argument_types,looks=True)
	def sync(self)->None:
		if self._machine:self._machine.sync()
	def _bind(self,method:Any,types:tuple[type,...],looks:bool)->Callable[...,Any]:
		if self._bound:raise ValueError('a Kernel holds one method: make another, with another name')
		if not(hasattr(method,'__self__')and hasattr(method,'__func__')):raise TypeError('bind takes a method of one of your objects, such as `solver.run`')
		if not set(types)<={int,float}:raise TypeError("a kernel's arguments are int or float: keep anything else in its object")
		self._bound=True
		if self.native:
			try:self._load(method,types,looks)
			except Exception as a:self._fall_back(_reason(a))
		def call(*given:Any)->Any:b=[float(a)if c is float and type(a)is int else a for(c,a)in zip(types,given)];return self._call(method,(*b,*given[len(types):]))
		return call if self.native or float in types else method
	def _call(self,method:Any,arguments:tuple[Any,...])->Any:
		if(a:=self._machine):
			from contestkit._native.values import Misfit as c
			try:b=a.prepare(arguments)
			except c as d:a.sync();self._fall_back(str(d))
			else:
				if not self._is_comparing:return a.finish(b)
				return self._compare(a,b,method,arguments)
		return method(*arguments)
	def _compare(self,machine:Machine,memory:Any,method:Any,arguments:tuple[Any,...])->Any:
		from contestkit._native.comparing import compared_call as c;d,a,b=c(machine,memory,method,arguments)
		if not self._compared:atexit.register(self._sum_up)
		self._compared+=1
		if b:self._machine=None;_say(f'differs from Python in call {self._compared}: {b}')
		if a:raise a
		return d
	def _sum_up(self)->None:
		if self._machine:_say(f'agrees with Python in each call ({self._compared})')
	def _load(self,method:Any,types:tuple[type,...],looks:bool)->None:
		elapsed()
		if self.building:self._build(method,types)
		from contestkit._native import library as a;from contestkit._native.machine import Machine as b;self._machine=b(a.load(self._path(self._targets[0]),self._unchecked),method,looks)
	def _build(self,method:Any,types:tuple[type,...])->None:
		for a in filter(os.path.exists,[self._stem+'.failed',*map(self._path,FEATURES)]):os.remove(a)
		try:self._compile(method,types)
		except Exception as b:
			with open(self._stem+'.failed','w',encoding='utf-8')as c:c.write(_reason(b))
			raise
	def _compile(self,method:Any,types:tuple[type,...])->None:from contestkit._compiler.building import build as b;c={a:self._path(a)for a in self._targets};b(method,types,c,self._unchecked,verbose='verbose'in self._options)
	def _why_there_is_none(self)->str:
		if os.path.exists(self._stem+'.failed'):
			with open(self._stem+'.failed',encoding='utf-8',errors='replace')as a:return a.read()
		if any(os.path.exists(self._path(b))for b in FEATURES):return'no kernel was built for this CPU'
		return'no kernel was built: the compile step did not run, or did not get through `bind`'
	def _path(self,target:str)->str:return f'{self._stem}-{target}.so'
	def _fall_back(self,reason:str)->None:
		self.native,self._machine=False,None;self.backend=f'python ({reason.partition(chr(10))[0]})'
		if self.building or'report'in self._options:_say(f'runs as plain Python: {reason}')
def _reason(error:Exception)->str:
	if isinstance(error,ImportError)and(error.name or'').startswith('contestkit'):return'this bundle has no compiler, as its judge has no Numba or no room for one'
	a=type(error).__name__;return str(error)if a in('Misfit','NotBuilt')else f'{a}: {error}'
def _say(text:str)->None:print(''.join(f'{PREFIX}{a}\n'for a in text.split('\n')),end='',file=sys.stderr)
""")
__bundle__.add('contestkit.clock', 'contestkit/clock.py', r"""
from __future__ import annotations
import os,time
_LONGEST_WAIT=1
_imported=time.perf_counter()
def elapsed()->float:a=_start();return time.perf_counter()-a
def _find_start()->float:
	global _start;a=time.perf_counter()-_age()
	def found()->float:return a
	_start=found;return a
_start=_find_start
def _age()->float:
	b,a=time.process_time(),time.perf_counter()-_imported
	try:
		d=max(time.thread_time(),a)
		with open('/proc/self/stat','rb')as e:f=int(e.read().rpartition(b')')[2].split()[19])
		c=time.clock_gettime(time.CLOCK_BOOTTIME)-f/os.sysconf('SC_CLK_TCK')
		if d<=c<=a+b+_LONGEST_WAIT:return c
	except(OSError,ValueError,IndexError,AttributeError):pass
	return max(b,a)
""")
__bundle__.add('contestkit._native.targets', 'contestkit/_native/targets.py', r"""
from __future__ import annotations
PORTABLE='portable'
FEATURES={'avx512':'avx2 bmi bmi2 lzcnt popcnt avx512f avx512dq avx512bw','avx2':'avx2 bmi bmi2 lzcnt popcnt',PORTABLE:''}
def usable_targets():a=set(cpu_flags().replace('bmi1','bmi').replace('abm','lzcnt').split());return[b for(b,c)in FEATURES.items()if a.issuperset(c.split())]
def cpu_flags():
	try:
		with open('/proc/cpuinfo',encoding='latin-1')as b:return next((a for a in b if a.startswith('flags')),'')
	except OSError:return''
""")
__bundle__.add('contestkit.cache', 'contestkit/cache.py', r"""
from __future__ import annotations
class ReachCache:
	def __init__(self,search:Reach,capacity:int=100000)->None:
		if capacity<1:raise ValueError('capacity must be positive')
		self._search=search;self._capacity=capacity;(self._known):dict[tuple[Packed,Packed,Packed],tuple[int,Packed]]={};self.hits=0;self.misses=0
	def __len__(self)->int:return len(self._known)
	def reach(self,terrain:Packed,start:Packed,goal:Packed,limit:int)->tuple[int,Packed]|None:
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
__import__('contestkit._progress')
""")
__bundle__.add('contestkit._progress', 'contestkit/_progress.py', r"""
from __future__ import annotations
import os,sys
_reported:list[str]=[]
_MOST=12
def report(kind:str,*tables:Iterable[Iterable[object]])->None:
	if len(_reported)<_MOST and'CONTESTKIT_PROGRESS'in os.environ:_reported.append(kind);a=[';'.join(' '.join(map(str,c))for c in b)for b in tables];print('|'.join(['[progress]',kind,*a]),file=sys.stderr)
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
from typing import Any,Generic,TypeVar
from._progress import report
from.clock import elapsed
Snapshot=TypeVar('Snapshot')
_BATCH_SECONDS=.0005
_LARGEST_BATCH=4096
_UNTIMED_BATCH=256
_HISTORY_POINTS=50
class Annealed(Generic[Snapshot]):
	def __init__(self,best:Snapshot,cost:float,tried:list[int],accepted:list[int],history:list[tuple[int,float,float]])->None:self.best=best;self.cost=cost;self.iterations=sum(tried);self.tried=tried;self.accepted=accepted;self.history=history
def geometric(hot:float,cold:float)->Schedule:
	if not(hot>0 and cold>0):raise ValueError('a geometric schedule needs temperatures above 0')
	return lambda progress:hot*(cold/hot)**progress
def anneal(cost:float,moves:Sequence[tuple[float,Move]],snapshot:Callable[[],Snapshot],schedule:Schedule,*,seconds:float|None=None,iterations:int|None=None,seed:int=0,kernel:Kernel|None=None)->Annealed[Snapshot]:
	if seconds is None and iterations is None:raise ValueError('give a budget: seconds=, iterations= or both')
	if not((seconds or 0)>=0 and(iterations or 0)>=0):raise ValueError('a budget cannot be negative')
	e=[float(h)for(h,k)in moves]
	if not(sum(e)>0 and min(e)>=0):raise ValueError('moves need weights of 0 or more, and one above 0')
	a=_Chain(cost,e,[i for(l,i)in moves],snapshot,seed);f=kernel._bind(a.run,(int,float),looks=False)if kernel else a.run;b=0;c=[(0,cost,cost)];d=_Budget(seconds,iterations,_UNTIMED_BATCH if kernel and kernel._is_comparing else 1)
	while d.next_batch(b):
		if d.progress*_HISTORY_POINTS>=len(c):c.append((b,a.cost,a.best_cost))
		f(d.batch,schedule(d.progress))
		if a.faulty_move>=0:raise ValueError(f'move {a.faulty_move} went above its allowance: return None instead')
		b+=d.batch
	c.append((b,a.cost,a.best_cost))
	if kernel:kernel.sync()
	g=(getattr(j,'__name__','')for(m,j)in moves);report('anneal',[[b]],c,zip(a.tried,a.accepted,g));return Annealed(a.best,a.best_cost,a.tried,a.accepted,c)
class _Chain:
	def __init__(self,cost:float,weights:list[float],moves:list[Move],snapshot:Callable[[],Any],seed:int)->None:self._bounds=list(accumulate(weights));self._moves=moves;self._snapshot=snapshot;self._random=Random(seed);self.cost=self.best_cost=cost;self.best=snapshot();self.tried=[0]*len(moves);self.accepted=[0]*len(moves);self.faulty_move=-1
	def run(self,iterations:int,temperature:float)->None:
		b,d=self._random,self._bounds;f=d[-1]
		for g in range(iterations):
			a=bisect(d,b.random()*f);e=-temperature*log(1-b.random());c=self._moves[a](b,e);self.tried[a]+=1
			if c is None:continue
			if c>e:self.faulty_move=a;return
			self.accepted[a]+=1;self.cost+=c
			if self.cost<self.best_cost:self.best=self._snapshot();self.best_cost=self.cost
class _Budget:
	def __init__(self,seconds:float|None,iterations:int|None,least:int)->None:self._least=least;self._seconds=seconds;self._iterations=iterations;self._began=self._checked=elapsed();self.batch=0;self.progress=.0
	def next_batch(self,done:int)->bool:
		self.progress=.0
		if self._seconds is None:self.batch=_UNTIMED_BATCH
		else:
			a=elapsed()
			if a>=self._seconds:return False
			b=a-self._checked<_BATCH_SECONDS;self.batch=min(self.batch*9//8+1,_LARGEST_BATCH)if b else self.batch//2+1;self.batch=max(self.batch,self._least);self._checked=a;self.progress=(a-self._began)/(self._seconds-self._began)
		if self._iterations is not None:
			if done>=self._iterations:return False
			self.batch=min(self.batch,self._iterations-done,self._iterations//100+1);self.progress=max(self.progress,done/self._iterations)
		return True
""")
__bundle__.add('contestkit._native.library', 'contestkit/_native/library.py', r"""
from __future__ import annotations
import ctypes,os,pickle,sys
from typing import NamedTuple
from zlib import crc32
__import__('contestkit._native.kinds')
from.values import Misfit
FORMAT=2
ENTRY,EXCHANGE,DISPOSE='kernel','exchange','dispose'
_loaded={}
class Library(NamedTuple):entry:Any;dispose:Any;exchange:Any;schema:Schema
def _terms(unchecked):return FORMAT,sys.implementation.name,sys.version_info[:2],sorted(unchecked)
def seal(path,schema,unchecked):
	with open(path,'r+b')as a:b=a.read();c=pickle.dumps((_terms(unchecked),schema))+len(b).to_bytes(8,'little');a.write(c+crc32(b+c).to_bytes(4,'little'))
def load(path,unchecked):
	with open(path,'rb')as g:a=g.read()
	b=crc32(a[:-4])
	if len(a)<12 or b!=int.from_bytes(a[-4:],'little'):raise Misfit(f'{os.path.basename(path)} is damaged, or from another contestkit: build the kernel again')
	f,h=pickle.loads(a[int.from_bytes(a[-12:-4],'little'):-12])
	if f!=_terms(unchecked):raise Misfit('it was built by another Python, or with other checks: build the kernel again')
	while _loaded.setdefault(path,b)!=b:path=os.path.join(os.path.dirname(path),'.',os.path.basename(path))
	c,d,e=ctypes.CDLL(path)[ENTRY],ctypes.CDLL(path)[DISPOSE],ctypes.PyDLL(path)[EXCHANGE];c.argtypes=d.argtypes=[ctypes.c_void_p];e.argtypes=[ctypes.c_void_p]*6;return Library(c,d,e,h)
""")
__bundle__.add('contestkit._native.values', 'contestkit/_native/values.py', r"""
from __future__ import annotations
import sys
from collections import Counter,defaultdict,deque
from random import Random
from types import BuiltinMethodType,CellType,CodeType,FunctionType,MethodType,ModuleType
from zlib import crc32
from.extension import Extension
class Misfit(Exception):pass
class Unset:pass
class Handle:
	def __init__(self,value):self.value=value
class Namespace:
	def __init__(self,variables):self.__dict__=variables
class Literals:
	def __getattr__(self,name):return sys.intern(name[1:])
MISSING=Unset()
CONTAINERS=list,tuple,deque,bytearray,bytes,dict,defaultdict,Counter,set,frozenset
LABELS={a:a.__name__ for a in(*CONTAINERS,int,float,bool,type(None),str,Random,CellType)}
LABELS[Unset]='unset'
DTYPES='bool int8 int16 int32 int64 uint8 uint16 uint32 uint64 float32 float64'.split()
_HOOKS='__getattr__','__getattribute__','__del__','__setattr__'
_OF_NAMED_TUPLES={'__new__','__repr__','__str__','__getnewargs__','__replace__','__annotate_func__'}
_HEAP_TYPE,_IMMUTABLE_TYPE=1<<9,1<<8
class Survey:
	def __init__(self):self.scopes={'literals':Literals()};self.examples={};self._labels=dict(LABELS);self._codes={};self._callables={}
	def family_of(self,value):a,b=self.describe(value);return a if b is None else f'{a}/{len(b)}'
	def describe(self,value):
		a=type(value)
		if a is tuple:return'tuple',value
		if a not in self._labels:self._labels[a]=self._label_of_instances(a)
		if self._labels[a]:return self._labels[a],value if isinstance(value,tuple)else None
		if id(value)in self._callables:return self._callables[id(value)][0],None
		b,c=self._take_apart(value);self.examples[b]=value
		if isinstance(value,Extension)and callable(value):self._callables[id(value)]=b,value
		return b,c
	def rebuild(self,label,parts):
		a,c,b=label.partition(' ')
		if a.startswith('tuple'):return tuple.__new__(self.scopes.get(label.partition('/')[2],tuple),parts)
		if a=='range':return range(*parts)
		if a=='method':return MethodType(*parts)
		if a=='attribute':return getattr(parts[0],b)
		if a=='builtin':return builtin(b)
		return parts[0]if parts else self.scopes[b]if a=='class'else self.examples[label]
	def class_of(self,label):a,e,b=label.partition(' ');c=builtin(b)if a=='builtin'else self.scopes.get(b)if a in('class','object')else None;return c if isinstance(c,type)else next((d for d in LABELS if LABELS[d]==label),None)
	def scope_of(self,holder):
		if isinstance(holder,type):
			a=f'{holder.__module__}:{holder.__qualname__}';b=self.scopes.setdefault(a,holder)is holder
			for c in filter(is_plain_class,holder.__bases__):self.scope_of(c)
		else:a=holder.get('__name__','');b=vars(self.scopes.setdefault(a,Namespace(holder)))is holder
		if not b:raise Misfit(f'two classes or modules are called {a}')
		return a
	def _label_of_instances(self,cls):
		if cls.__module__=='numpy'and cls.__name__.rstrip('_')in DTYPES:return f'numpy.{cls.__name__.rstrip("_")}'
		if is_named_tuple(cls):return f'tuple/{self.scope_of(cls)}'
		return f'object {self.scope_of(cls)}'if is_plain_class(cls)else''
	def _take_apart(self,value):
		a=type(value)
		if isinstance(value,Extension):return value.label(),None
		if a is range:return'range',(value.start,value.stop,value.step)
		if a is ModuleType:return f'module {self.scope_of(vars(value))}',()
		if a in(MethodType,BuiltinMethodType)and type(value.__self__)in LABELS:return f'attribute {value.__name__}',(value.__self__,)
		if a is MethodType and type(value.__func__)is FunctionType:return f'method {self.describe(value.__func__)[0]}',(value.__func__,value.__self__)
		if a is property:return'property',(Handle(value),value.fget,value.fset)
		if(b:=builtin_name(value)):return f'builtin {b}',()
		if isinstance(value,type):return f'class {self.scope_of(value)}',()
		if a is FunctionType:c=value.__code__.co_filename=='<string>';d='-'if c else self.scope_of(value.__globals__);e=f'function {d} {self._checksum(value.__code__)}';f=*(value.__defaults__ or()),*(value.__kwdefaults__ or{}).values();return e,(Handle(value),*(value.__closure__ or()),*f)
		if(a.__module__,a.__name__)==('numpy','ndarray')and str(value.dtype)in DTYPES and not _shows_bytes(value):g,h=value.__array_interface__['data'];return f'array {value.dtype} {value.ndim}',(Handle(value),g,h,*value.shape,*value.strides)
		return'opaque',None
	def _checksum(self,code):
		if code not in self._codes:b=[self._checksum(a)if isinstance(a,CodeType)else _spelling(a)for a in code.co_consts];c=code.co_name,code.co_names,code.co_varnames,code.co_freevars;d=code.co_firstlineno,code.co_argcount,code.co_kwonlyargcount,code.co_flags;self._codes[code]=crc32(ascii((code.co_code,b,c,d)).encode())
		return self._codes[code]
def _shows_bytes(array):
	while type(array).__name__ in('ndarray','memoryview'):array=array.obj if type(array)is memoryview else array.base
	return type(array)is bytearray
def _spelling(constant):
	if isinstance(constant,frozenset):return sorted(map(ascii,constant))
	return hex(constant)if type(constant)is int else constant
def outline(cls):return getattr(cls,'_fields',()),[(a.__qualname__,sorted((c,type(b).__name__)for(c,b)in vars(a).items()if hasattr(b,'__get__')))for a in cls.__mro__[:-1]]
def is_plain_class(cls):return not issubclass(cls,(Extension,Handle))and all(a.__flags__&(_HEAP_TYPE|_IMMUTABLE_TYPE)==_HEAP_TYPE and a.__module__!='_random'and vars(a).keys().isdisjoint(_HOOKS[:-1 if is_frozen(a)else None])for a in cls.__mro__[:-1])and cls is not object
def is_frozen(cls):return bool(getattr(getattr(cls,'__dataclass_params__',None),'frozen',False))
def is_named_tuple(cls):b={a for(a,c)in vars(cls).items()if a.startswith('__')and callable(c)};return cls.__bases__==(tuple,)and hasattr(cls,'_make')and b<=_OF_NAMED_TUPLES
def builtin_name(value):
	if not isinstance(value,(BuiltinMethodType,FunctionType,type)):return''
	a=f'{value.__module__}.{value.__name__}';b=not isinstance(value,(FunctionType,type))or value.__module__ in _STANDARD;return a if b and builtin(a)is value else''
def builtin(name):a,c,b=name.rpartition('.');return getattr(sys.modules.get(a),b,None)
_STANDARD='builtins bisect collections copy functools heapq itertools numpy random'.split()
""")
__bundle__.add('contestkit._native.kinds', 'contestkit/_native/kinds.py', r"""
from __future__ import annotations
from functools import lru_cache
from typing import NamedTuple,Union
class Scalar(NamedTuple):name:str
class Numeric(NamedTuple):dtype:str;base:Scalar
class Opaque(NamedTuple):what:str;advice:str
class Foreign(NamedTuple):label:str;words:int
class Record(NamedTuple):label:str;items:tuple[Kind,...]
class Either(NamedTuple):members:tuple[Kind,...]
class Ref(NamedTuple):number:int
Kind=Union[Scalar,Numeric,Opaque,Foreign,Record,Either,Ref]
INT,FLOAT,BOOL,NONE,TEXT=map(Scalar,('int','float','bool','NoneType','str'))
WIDE=Scalar('int of 128 bits')
UNSET=Scalar('unset')
NEVER=Scalar('never')
ITEM='item'
SEQUENCES='list','tuple','deque','bytearray','bytes','codes'
ITEM_BYTES={'bytearray':1,'bytes':1,'codes':4}
IMMORTAL=1<<60
COUNT,LENGTH,DATA,CAPACITY,BLOCK,CHANGES,HEADER=range(7)
FIRST_BLOCK,LAST_BLOCK,ERROR,SITE,DEPTH,STACK_TOP,STACK_FLOOR,DEBT,WAITING,JUMP=range(10)
NOTHING_WAITS=1
SPARES,SPARE_SORTS=JUMP+64,129
STATE_HEADER=SPARES+SPARE_SORTS
READ,COMPARE,WRITE=range(3)
STATE,CODES=0,1
class Shape(NamedTuple):label:str;fields:dict[str,Kind];methods:set[str]
class Spot(NamedTuple):file:str;line:int;start:int;end:int;function:str;quote:str
class Schema(NamedTuple):shapes:list[Shape];layouts:list[str];errors:list[tuple[str,str]];spots:list[Spot];outlines:dict[str,object];needs_stack:bool;written:set[str]
@lru_cache(None)
def width(kind):
	if isinstance(kind,Record):return sum(map(width,kind.items))
	if isinstance(kind,Either):return 1+sum(map(width,kind.members))
	if isinstance(kind,Foreign):return kind.words
	return 0 if kind in(NONE,UNSET,NEVER)else 1
def item_bytes(shape):return ITEM_BYTES.get(shape.label)or 8*width(shape.fields[ITEM])
def places(shape):
	b,a={},STATE_HEADER if shape.label=='state'else COUNT+1
	for c in sorted(shape.fields):b[c]=a;a+=width(shape.fields[c])
	return b,a
def members(kind):return kind.members if isinstance(kind,Either)else()if kind==NEVER else(kind,)
def atoms(kind):return[b for a in kind[-1]for b in atoms(a)]if isinstance(kind,(Record,Either))else[kind]
def family(kind,shapes):
	if isinstance(kind,Scalar):return kind.name
	if isinstance(kind,Numeric):return f'numpy.{kind.dtype}'
	if isinstance(kind,Record):return f'{kind.label}/{len(kind.items)}'
	if isinstance(kind,Ref):return shapes[kind.number].label
	return kind.label if isinstance(kind,Foreign)else'opaque'
""")
__bundle__.add('contestkit._native.machine', 'contestkit/_native/machine.py', r"""
from __future__ import annotations
import builtins,ctypes,mmap,sys
from contextlib import suppress
from typing import Any
from.import kinds
from.batches import Batch
from.kinds import Spot
from.library import Library
from.memory import RESULT,Memory
_STACK=512<<20
_STACK_RESERVE=1<<20
class Machine:
	def __init__(self,library,method,looks):self._library,self._method,self._looks=library,method,looks;self._schema=a=library.schema;self._stack=mmap.mmap(-1,_STACK,mmap.MAP_PRIVATE)if a.needs_stack else None;self._memory=Memory(library,method);self._calls=0;self._returns_things=any(isinstance(b,kinds.Ref)for b in kinds.atoms(a.shapes[kinds.STATE].fields[RESULT]))
	def prepare(self,arguments):
		if(a:=self._memory):
			b=self._watched(a)if self._calls else a.batches()
			if a.is_littered()or any(c.was_changed_by_python()for c in b):self.sync()
		a=self._memory=self._memory or Memory(self._library,self._method);a.take_variables();a.put_arguments(arguments);return a
	def run(self,memory):
		a=memory.state
		if self._stack:d=ctypes.addressof(ctypes.c_char.from_buffer(self._stack));a[kinds.STACK_TOP],a[kinds.STACK_FLOOR]=d+_STACK,d+_STACK_RESERVE;a[kinds.DEPTH]=sys.getrecursionlimit()
		self._library.entry(memory.address)
		if not a[kinds.ERROR]:return
		e,f=self._schema.errors[a[kinds.ERROR]-1];b=memory.survey.scopes.get(e)or vars(builtins)[e]
		if not issubclass(b,RuntimeError):b=type(b.__name__,(b,RuntimeError),{'__str__':RuntimeError.__str__,'__module__':b.__module__})
		c=self._schema.spots[a[kinds.SITE]];return _with_frame(b(f'{f}, in {c.function}: {c.quote}'),c)
	def finish(self,memory):
		self._calls+=1;b=self.run(memory)
		if b:self.sync();raise b
		a=memory.unpacker(makes=False)
		if not memory.give_variables(a,only_numbers=not self._looks)or self._returns_things:return self.sync()
		if self._looks:memory.give_generators(a)
		return memory.result(a)
	def sync(self):
		a,d=self._memory,self._calls;self.forget()
		if not(a and d):return
		e=a.changes();b=[g for g in a.batches()if g.was_changed_by_python()];i=[h for h in b if d>1 and h not in self._watched(a)];f=i or[c for c in b if not c.are_as_they_were(e[c])];j=a.hand_back(e,b)
		if f:raise RuntimeError(f'Python changed {f[0].path} while the kernel had it: call `sync` before such a change')
		return j
	def _watched(self,memory):return memory.watched()if self._looks else[]
	def forget(self):self._memory,self._calls=None,0
def _with_frame(error,spot):
	import ast as a;b={'lineno':spot.line,'end_lineno':spot.line,'col_offset':spot.start,'end_col_offset':spot.end};c=a.Module([a.Raise(a.Name('error',a.Load(),**b),None,**b)],[])
	with suppress(BaseException):exec(compile(c,spot.file,'exec').replace(co_name=spot.function.rpartition('.')[2]),{'error':error})
	return error
""")
__bundle__.add('contestkit._native.memory', 'contestkit/_native/memory.py', r"""
from __future__ import annotations
import struct
from contextlib import suppress
from itertools import accumulate,repeat
from operator import is_
from.import kinds
from contestkit._native.batches import zeros
from contestkit._native.kinds import STATE,width
__import__('contestkit._native.library')
from.packing import Packer,refuse_hidden_methods,spoken
from.twins import TWINS,restore
from.unpacking import MadeByTheKernel,Unpacker
from.values import MISSING,Misfit,Survey,outline
METHOD,ARGUMENTS,RESULT='method','arguments','result'
_MOST_EFFORT=3000
class Variables:
	def __init__(self,written):self._written_names=written;self.written=[];self.holders=[];self.names=[];self.places=[];self.values=[];self.words=[]
	def add(self,holder,name,kind,place,path):
		if name in self._written_names:b=not any(a==kinds.TEXT or isinstance(a,kinds.Ref)for a in kinds.atoms(kind));self.written.append((len(self.names),b))
		self.holders.append(holder);self.names.append(name);self.places.append((kind,place,path));self.values.append(getattr(holder,name,MISSING));self.words.append(place.tobytes())
class Memory:
	def __init__(self,library,method):
		self.schema=c=library.schema;self.survey,self._dispose=Survey(),library.dispose;self.packer=e=Packer(library,self.survey);self._starts,h=kinds.places(c.shapes[STATE]);self.state=zeros(h);self.address=self.state.buffer_info()[0];self.state[kinds.FIRST_BLOCK]=self.state[kinds.LAST_BLOCK]=self.address;self.state[kinds.WAITING]=kinds.NOTHING_WAITS;self._variables=Variables(c.written);self._things={};self._indexed=0;self._unmet=[f for f in c.shapes[STATE].fields if' 'in f];self._write(*self._place(METHOD),'the method',method);self._finish();self._result=self._place(RESULT);b,self._arguments=self._place(ARGUMENTS);self._types=tuple(float if k==kinds.FLOAT else int for k in kinds.atoms(b));self._format=''.join('d'if l is float else'q'for l in self._types);self._root=a=next(g for g in e.batches if g.things[0]is method.__self__)
		for(d,i)in kinds.places(a.shape)[0].items():b=a.shape.fields[d];j=a.headers.bytes.cast('q')[i:][:width(b)];self._variables.add(a.things[0],d,b,j,f'`{spoken(a.shape.label)}.{d}`')
		self._most_batches=2*len(e.batches)+20;self._watched=0,[]
	def __del__(self):self._dispose(self.address)
	def put_arguments(self,arguments):
		with suppress(struct.error):
			if tuple(map(type,arguments))==self._types:return struct.pack_into(self._format,self._arguments,0,*arguments)
		a=', '.join(b.__name__ for b in self._types);raise Misfit(f'it was bound for the arguments ({a}) of 64 bits, but was given {arguments!r:.80}')
	def result(self,unpacker):return unpacker.unpack(*self._result,1)[0]
	def unpacker(self,makes):
		for a in self.packer.batches[self._indexed:]:self._things.update(zip(range(a.headers.address,1<<63,a.stride),a.things))
		self._indexed=len(self.packer.batches);return Unpacker(self.schema,self.survey,self.packer,self._things,makes)
	def take_variables(self):
		refuse_hidden_methods(self._root);a=self._variables;d=list(map(getattr,a.holders,a.names,repeat(MISSING)))
		if not all(map(is_,d,a.values)):
			for(b,c)in enumerate(d):
				if c is not a.values[b]:self._write(*a.places[b],c);a.values[b]=c;a.words[b]=a.places[b][1].tobytes()
			self._finish()
	def give_variables(self,unpacker,only_numbers=False):
		a,g=self._variables,True
		for(b,h)in a.written:
			c,d,(i,e,k)=a.holders[b],a.names[b],a.places[b];j=e.tobytes()!=a.words[b]if h else not only_numbers
			if j and getattr(c,d,MISSING)is a.values[b]:
				try:a.values[b]=f=unpacker.unpack(i,e,1)[0]
				except MadeByTheKernel:g=False;continue
				a.words[b]=e.tobytes()
				if f is not MISSING and f is not getattr(c,d,MISSING):setattr(c,d,f)
		return g
	def give_generators(self,unpacker):
		for a in(b for b in self.watched()if b.shape.label=='Random'):
			for(c,d)in enumerate(a.things):restore(d,'Random',unpacker.generator(a.number,a.headers.address+c*a.stride))
			a.seen,a.headers.before=a.contents(),a.headers.bytes.tobytes()
	def is_littered(self):return len(self.packer.batches)>self._most_batches
	def watched(self):
		if self._watched[0]!=len(self.packer.batches):a=sorted(self.batches(),key=lambda batch:batch.effort());b=accumulate(c.effort()for c in a);self._watched=len(self.packer.batches),[d for(d,e)in zip(a,b)if e<=_MOST_EFFORT]
		return self._watched[1]
	def changes(self):return{a:a.changed_rows()for a in self.batches()}
	def hand_back(self,changes,touched):
		b=self.unpacker(makes=True);e={id(i.things[k])for(i,j)in changes.items()for k in j}
		for(a,c)in changes.items():
			if a.shape.label in TWINS:c=_changed_twins(a,c,e)
			f=memoryview(a.headers.before).cast('q')
			for d in c if a in touched else a.write_quickly(c):g=a.headers.address+d*a.stride;b.fill(a.things[d],a.number,g,f[d*a.stride//8:])
		self.give_variables(b);h=self.result(b);b.finish();return h
	def variables(self):a=self._variables;b=map(getattr,a.holders,a.names,repeat(MISSING));return[(*c,d)for(c,d)in zip(a.places,b)]
	def batches(self):return[a for a in self.packer.batches if a is not self._root and a.headers.before]
	def _place(self,field):a=self.schema.shapes[STATE].fields[field];return a,memoryview(self.state)[self._starts[field]:][:width(a)]
	def _write(self,kind,place,path,value):place[:]=self.packer.pack(kind,[value],path)
	def _finish(self):
		self.packer.finish()
		while(f:=[g for g in self._unmet if g.partition(' ')[0]in self.survey.scopes]):
			for b in f:self._unmet.remove(b);a,h,c=b.partition(' ');d,e=self.survey.scopes[a],f'`{c}`';self._write(*self._place(b),e,getattr(d,c,MISSING));self._variables.add(d,c,*self._place(b),e)
			self.packer.finish()
		for a in self.schema.outlines.keys()&self.survey.scopes.keys():
			if outline(self.survey.scopes[a])!=self.schema.outlines[a]:raise Misfit(f'the class {a} is not what it was in the compile step: build the kernel again')
def _changed_twins(batch,rows,changed):
	d,e=kinds.places(batch.shape)[0],batch.stride;b=set()
	for(a,f)in batch.seen.items():
		if not a.startswith('_'):g,h=8*d[a],8*(d[a]+width(batch.shape.fields[a]));b.update(c for c in rows if not batch.headers.is_kept(c*e+g,c*e+h));b.update(i for(i,j)in enumerate(f)if id(j)in changed)
	return sorted(b)
""")
__bundle__.add('contestkit._native.unpacking', 'contestkit/_native/unpacking.py', r"""
from __future__ import annotations
import ctypes,sys
from collections import Counter,defaultdict,deque
from random import Random
from types import CellType
from.import kinds
from contestkit._native.kinds import CODES,ITEM,Either,Foreign,Numeric,Opaque,Record,Ref,width
__import__('contestkit._native.packing')
from.twins import TWINS,restore
from contestkit._native.values import MISSING
_MAKERS={a.__name__:a for a in(list,deque,bytearray,dict,defaultdict,Counter,set,Random,CellType)}
class MadeByTheKernel(Exception):pass
def words_at(address,count):return memoryview(ctypes.string_at(address,8*count)).cast('q')
class Unpacker:
	def __init__(self,schema,survey,packer,things,makes):self._schema,self._survey,self._handles=schema,survey,packer.handles;self._things,self._makes=things,makes;self._unfilled=[];self._twins=[]
	def unpack(self,kind,words,count,start=0,step=0):
		if count==1 and kind in(kinds.INT,kinds.NONE):return[words[start]if kind==kinds.INT else None]
		step=step or width(kind)
		if isinstance(kind,Record):
			b=[]
			for d in kind.items:b.append(self.unpack(d,words,count,start,step));start+=width(d)
			e=list(zip(*b))if b else[()]*count;return e if kind.label=='tuple'else[self._survey.rebuild(kind.label,k)for k in e]
		if isinstance(kind,Foreign):g,h=self._survey.examples[kind.label].like,kind.words;return[g(words[start+l*step:][:h])for l in range(count)]
		if not width(kind):return[None if kind==kinds.NONE else MISSING]*count
		if isinstance(kind,Numeric):i=sys.modules['numpy'].dtype(kind.dtype).type;return list(map(i,self.unpack(kind.base,words,count,start,step)))
		a=(words.cast('B').cast('d')if kind==kinds.FLOAT else words)[start::step][:count].tolist()
		if isinstance(kind,Either):j=[start+1+sum(map(width,kind.members[:m]))for m in range(len(kind.members))];return[self.unpack(kind.members[f],words,1,j[f]+n*step)[0]for(n,f)in enumerate(a)]
		if isinstance(kind,Ref):return[self._thing(kind.number,o)for o in a]
		if isinstance(kind,Opaque):return[self._handles[p]for p in a]
		if kind==kinds.TEXT:return[chr(c>>1)if c&1 else self._thing(CODES,c)for c in a]
		return list(map(bool,a))if kind==kinds.BOOL else a
	def fill(self,thing,number,address,before=None):
		a=self._schema.shapes[number]
		if a.label=='deque':thing.clear();thing.extend(self._items(number,address))
		elif a.label in kinds.SEQUENCES:thing[:]=self._items(number,address)
		elif a.label in TWINS:self._twins.append((thing,a.label,self._fields(number,address,None)))
		else:
			for(c,b)in self._fields(number,address,before).items():
				if b is not MISSING:object.__setattr__(thing,c,b)
	def finish(self):
		while self._unfilled:self.fill(*self._unfilled.pop())
		while self._twins:restore(*self._twins.pop())
	def generator(self,number,address):a=self._schema.shapes[number];b,c=a.fields['words'],kinds.places(a)[0]['words'];assert isinstance(b,Ref);return{**self._fields(number,address,None),'words':self._items(b.number,words_at(address,c+1)[c])}
	def _fields(self,number,address,before):
		c=self._schema.shapes[number];d,h=kinds.places(c);e,f=words_at(address,h),{}
		for(a,g)in c.fields.items():
			b=slice(d[a],d[a]+width(g))
			if before is None or e[b]!=before[b]:f[a]=self.unpack(g,e,1,b.start)[0]
		return f
	def _items(self,number,address):
		a,b=self._schema.shapes[number],words_at(address,kinds.HEADER);d=b[kinds.LENGTH]or(b[kinds.CHANGES]if a.label=='list'else 0);c=ctypes.string_at(b[kinds.DATA],d*kinds.item_bytes(a))
		if a.label in kinds.ITEM_BYTES:return c.decode('utf-32-le','surrogatepass')if a.label=='codes'else c
		return self.unpack(a.fields[ITEM],memoryview(c).cast('q'),d)
	def _thing(self,number,address):
		if address and address not in self._things:
			a=self._schema.shapes[number].label
			if a in('tuple','bytes','codes'):b=self._items(number,address);return tuple(b)if a=='tuple'else b
			if not self._makes:raise MadeByTheKernel
			c=self._survey.scopes.get(a.partition(' ')[2]);self._things[address]=object.__new__(c)if c else _MAKERS[a.replace('frozen','')]();self._unfilled.append((self._things[address],number,address))
		return self._things.get(address)
""")
__bundle__.add('contestkit._native.twins', 'contestkit/_native/twins.py', r"""
from __future__ import annotations
import ctypes
from collections import deque
from itertools import compress
from.values import MISSING,Misfit
TABLES='dict','defaultdict','Counter'
SETS='set','frozenset'
TWINS=*TABLES,*SETS,'Random','cell'
EMPTY,VACATED=-(1<<63),-1
_FILL,_MASK,_TABLE,_FINGER=0,2,3,5
def fields_of(value,label):
	if label in TABLES:c=bytearray(b'\x01')*len(value);a={'keys_':list(value),'values_':list(value.values()),'alive':c,'size':len(value)};a.update(_slots=[-1],_filled=0,_added=0);return{**a,'factory':value.default_factory}if label=='defaultdict'else a
	if label in SETS:d,e=_table(value);return{'_hashes':d,'_keys':list(value),'size':len(value),'finger':e,'_filled':-1,'_sieve':-1,'edits':0}
	if label=='Random':h,(*f,g),b=value.getstate();return{'words':f,'used':g,'spare':b or .0,'has_spare':b is not None}
	try:return{'value':value.cell_contents}
	except ValueError:return{'value':MISSING}
def restore(value,label,fields):
	if label in TABLES:
		value.clear();dict.update(value,compress(zip(fields['keys_'],fields['values_']),fields['alive']))
		if label=='defaultdict':value.default_factory=fields['factory']
	elif label in SETS:
		b,a=fields['_hashes'],fields['_keys']
		if fields['_filled']>=0:a=[d for(c,d)in zip(b,a)if c not in(EMPTY,VACATED)]
		_fill(value,b,a);_struct(value)[_FINGER]=fields['finger']
	elif label=='Random':value.setstate((3,(*fields['words'],fields['used']),fields['spare']if fields['has_spare']else None))
	elif fields['value']is not MISSING:value.cell_contents=fields['value']
def _struct(items):return(ctypes.c_int64*6).from_address(id(items)+object().__sizeof__())
def _table(items):
	b,c,d,e,b,f=_struct(items)
	if c!=len(items):raise Misfit("this Python's sets are not laid out like CPython's")
	a=(ctypes.c_int64*(2*d+2)).from_address(e);return[h if g else EMPTY for(g,h)in zip(a[::2],a[1::2])],f
class _Placeholder:
	def __init__(self,slot):self.slot=slot
	def __hash__(self):return self.slot
def _fill(items,hashes,keys):
	a={c:_Placeholder(c)for(c,g)in enumerate(hashes)if g!=EMPTY};b=dict.fromkeys(range(len(hashes)//2-1));items.clear();items.update(b);deque(map(items.remove,b),0);ctypes.memset(_struct(items)[_TABLE],0,16*(_struct(items)[_MASK]+1));_struct(items)[_FILL]=0;items.update(a.values())
	for(d,e)in zip((h for(h,i)in enumerate(hashes)if i not in(EMPTY,VACATED)),keys):items.remove(a.pop(d));items.add(e)
	for f in a.values():items.remove(f)
""")
__bundle__.add('contestkit._native.packing', 'contestkit/_native/packing.py', r"""
from __future__ import annotations
import struct
from array import array
from itertools import chain
from operator import itemgetter
from.import kinds
from.batches import Batch,IntegerLists,zeros
from contestkit._native.kinds import CODES,ITEM,Either,Numeric,Opaque,Record,Ref,Scalar,width
__import__('contestkit._native.library')
from.twins import TWINS
from contestkit._native.values import MISSING,Handle,Misfit
_TYPES={kinds.INT:int,kinds.FLOAT:float,kinds.BOOL:bool,kinds.NONE:type(None),kinds.TEXT:str}
class Packer:
	def __init__(self,library,survey):self._schema,self._exchange,self._survey=library.schema,library.exchange,survey;self.batches=[];self.handles=[None];self._addresses={};self._filled=0
	def pack(self,kind,values,path):
		if not values:return zeros(0)
		if isinstance(kind,Scalar):return self._scalars(kind,values,path)
		if isinstance(kind,Either):return self._eithers(kind,values,path)
		if isinstance(kind,Opaque):
			if any(b is None or b is MISSING for b in values):raise Misfit(f'{path} is None or unset, but was not in the compile step')
			self.handles+=[a.value if type(a)is Handle else a for a in values];return array('q',range(len(self.handles)-len(values),len(self.handles)))
		if isinstance(kind,Ref):self._expect(kind,dict(zip(map(type,values),values)).values(),path);return self._references(kind.number,values,path)
		if isinstance(kind,Record):return self._records(kind,values,path)
		self._expect(kind,values,path)
		if isinstance(kind,Numeric):return self._scalars(kind.base,[c.item()for c in values],path)
		return array('q',chain.from_iterable(d.words()for d in values))
	def finish(self):
		while self._filled<len(self.batches):a=self.batches[self._filled];self._filled+=1;(self._fill_sequences if a.is_sequence else self._fill_objects)(a)
	def _expect(self,kind,values,path):
		b=kinds.family(kind,self._schema.shapes)
		for a in values:
			if b not in(self._survey.family_of(a),self._survey.describe(a)[0]):raise self._misfit(kind,a,path)
	def _misfit(self,kind,value,path):
		a=' or '.join(spoken(kinds.family(c,self._schema.shapes))for c in kinds.members(kind));b=spoken(self._survey.family_of(value))
		if b==a:return Misfit(f'{path} is not what it was in the compile step: build again, with a name for each kernel')
		return Misfit(f'{path} is {b}, but the kernel was built for {a or"nothing"}: annotate its types')
	def _scalars(self,kind,values,path):
		a=_TYPES.get(kind,type(MISSING)if kind==kinds.UNSET else None)
		if list(map(type,values)).count(a)!=len(values):raise self._misfit(kind,next(b for b in values if type(b)is not a),path)
		if kind==kinds.TEXT:e=iter(self._references(CODES,[c for c in values if len(c)!=1],path));return array('q',[2*ord(d)+1 if len(d)==1 else next(e)for d in values])
		if not width(kind):return zeros(0)
		try:return array('q',struct.Struct(f'{len(values)}{"d"if a is float else"q"}').pack(*values))
		except struct.error:raise Misfit(f'{path} is an integer beyond 64 signed bits')from None
	def _records(self,kind,values,path):
		if kind.label!='tuple'or set(map(type,values))!={tuple}or set(map(len,values))!={len(kind.items)}:self._expect(kind,values,path);values=[self._survey.describe(f)[1]for f in values]
		a=[path if kind.label.startswith('method')else f'a part of {path}']*len(kind.items)
		if kind.label.startswith('function'):b=values[0][0].value.__code__.co_freevars;a[1:1+len(b)]=(f'`{g}`'for g in b)
		e=[(self.pack(d,list(map(itemgetter(c),values)),a[c]),width(d))for(c,d)in enumerate(kind.items)];return _interleaved(e,len(values))
	def _eithers(self,kind,values,path):
		d={kinds.family(p,self._schema.shapes):o for(o,p)in enumerate(kind.members)};g={}
		for(b,h)in enumerate(values):
			i,m=self._survey.describe(h);a=d.get(f'{i}/{len(m or())}',d.get(i,d.get('opaque')))
			if a is None:raise self._misfit(kind,h,path)
			g.setdefault(a,[]).append(b)
		c=width(kind);e=zeros(c*len(values))
		for(a,j)in g.items():
			k,f=1+sum(map(width,kind.members[:a])),width(kind.members[a]);n=self.pack(kind.members[a],[values[q]for q in j],path)
			for(l,b)in enumerate(j):e[b*c]=a;e[b*c+k:b*c+k+f]=n[l*f:(l+1)*f]
		return e
	def _references(self,number,values,path):
		b,e=self._schema.shapes[number],self._schema.layouts[number];c=self._addresses.setdefault(e,{});f=list(map(id,values));a=dict(zip(f,values))
		for g in a.keys()&c.keys():del a[g]
		if a:
			h=(k for(j,k)in self._addresses.items()if j!=e)
			if b.label!='tuple'and not all(l.keys().isdisjoint(a.keys())for l in h):raise Misfit(f'{path} is also held in a place of another type, unlike in the compile step')
			i=b.label=='list'and b.fields[ITEM]==kinds.INT;d=(IntegerLists if i else Batch)(b,number,list(a.values()),path,self._exchange);self.batches.append(d);c.update(zip(a,range(d.headers.address,1<<63,d.stride)))
		return array('q',map(c.__getitem__,f))
	def _items(self,batch):
		a,batch.seen=batch.shape.label,batch.contents()
		if a=='deque'and any(b.maxlen is not None for b in batch.things):raise Misfit(f'{batch.path} is a deque with a `maxlen`: use a plain one, and `popleft`')
		if a=='codes':return''.join(batch.things).encode('utf-32','surrogatepass')[4:]
		if a in kinds.ITEM_BYTES:return b''.join(batch.things)
		return self.pack(batch.shape.fields[ITEM],batch.seen[ITEM],f'an item of {batch.path}').tobytes()
	def _fill_sequences(self,batch):
		if not batch.read_quickly():batch.items.write(self._items(batch))
		b,c=len(batch.things),array('q',batch.lengths);a=zeros(kinds.HEADER*b);a[kinds.COUNT::kinds.HEADER]=array('q',[kinds.IMMORTAL])*b;a[kinds.LENGTH::kinds.HEADER]=a[kinds.CAPACITY::kinds.HEADER]=c;a[kinds.DATA::kinds.HEADER]=batch.bounds(batch.items.address)[:-1];batch.headers.write(a.tobytes())
	def _fill_objects(self,batch):
		a,b,batch.seen=batch.shape,len(batch.things),batch.contents();refuse_hidden_methods(batch);c=[(array('q',[kinds.IMMORTAL])*b,1)]
		for(d,e)in sorted(a.fields.items()):f=batch.path if a.label in TWINS else f'`{spoken(a.label)}.{d}`';c.append((self.pack(e,batch.seen[d],f),width(e)))
		batch.headers.write(_interleaved(c,b).tobytes())
def refuse_hidden_methods(batch):
	if(a:=batch.hidden_method()):raise Misfit(f'{batch.path} has an attribute `{a}`, which was a method in the compile step')
def _interleaved(columns,count):
	c=sum(g for(h,g)in columns);d,a=zeros(c*count),0
	for(f,b)in columns:
		for e in range(b):d[a+e::c]=f[e::b]
		a+=b
	return d
def spoken(family):
	c,d,b=family.partition('/');a,d,e=c.partition(' ')
	if a in('object','class','builtin','module'):return e.rpartition(':')[2].rpartition('>.')[2]
	if a=='tuple'and b:return f'a tuple of {b}'if b.isdigit()else b.rpartition(':')[2].partition('/')[0]
	g={'NoneType':'None','opaque':'of a type that stays in Python','array':'array','row':'array'};return g.get(a,'a function'if a in('function','method','attribute','local')else a)
""")
__bundle__.add('contestkit._native.batches', 'contestkit/_native/batches.py', r"""
from __future__ import annotations
from array import array
from itertools import accumulate,chain,compress,repeat
from operator import and_,is_,not_
from types import BuiltinMethodType,MethodType
from.import kinds
from contestkit._native.kinds import ITEM
from.twins import TWINS,fields_of
from.values import MISSING
IMMUTABLE='tuple','bytes','codes','frozenset'
_BY_VALUE=int,float,str,MethodType,BuiltinMethodType
_LINE=64
def zeros(count):return array('q',[0])*count
class Block:
	def __init__(self,size):self._buffer=zeros((size+_LINE)//8+1);a=self._buffer.buffer_info()[0];self.address=a+-a%_LINE;self.bytes=memoryview(self._buffer).cast('B')[self.address-a:][:size];self.before=b''
	def write(self,data):self.bytes[:]=self.before=data
	def is_kept(self,start=0,end=None):return self.before.startswith(self.bytes[start:end],start)
	def are_kept(self,starts,ends):
		if self.is_kept():return repeat(True)
		return map(self.before.startswith,map(self.bytes.__getitem__,map(slice,starts,ends)),starts)
class Batch:
	def __init__(self,shape,number,things,path,exchange):self._exchanger=exchange;self.shape,self.number,self.things,self.path=shape,number,things,path;self.is_sequence=shape.label in kinds.SEQUENCES;self.stride=8*(kinds.HEADER if self.is_sequence else kinds.places(shape)[1]);self.lengths=list(map(len,things))if self.is_sequence else[];self.headers=Block(self.stride*len(things));self.items=Block(sum(self.lengths)*kinds.item_bytes(shape)if self.is_sequence else 0);self.seen={};self._has_lists=shape.label in TWINS and shape.label!='cell'
	def contents(self,row=None):
		a=self.things if row is None else[self.things[row]]
		if self.is_sequence:return{ITEM:list(a[0]if len(a)==1 else chain.from_iterable(a))}
		if self.shape.label in TWINS:d=[fields_of(e,self.shape.label)for e in a];return{b:[f[b]for f in d]for b in self.shape.fields}
		return{c:list(map(getattr,a,repeat(c),repeat(MISSING)))for c in self.shape.fields}
	def bounds(self,start=0):return array('q',accumulate(map(kinds.item_bytes(self.shape).__mul__,self.lengths),initial=start))
	def read_quickly(self):return False
	def write_quickly(self,rows):return rows
	def was_changed_by_python(self):
		if self.shape.label in IMMUTABLE:return False
		return self.is_sequence and list(map(len,self.things))!=self.lengths or not self._holds_the_same()
	def are_as_they_were(self,rows):b=list(accumulate(self.lengths or[1]*len(self.things),initial=0));return all(_same(d,self._seen(c,b[a],b[a+1]),self._has_lists)for a in rows for(c,d)in self.contents(a).items())
	def effort(self):return 30+len(self.things)*len(self.shape.fields)+sum(self.lengths)
	def hidden_method(self):a=(getattr(b,'__dict__',())for b in self.things if self.shape.methods);return next((d for c in a for d in self.shape.methods.intersection(c)),'')
	def changed_rows(self):
		if self.shape.label in IMMUTABLE or self.headers.is_kept()and self.items.is_kept():return[]
		a=self.bounds()if self.is_sequence else zeros(0);b=map(and_,self._kept_headers(),self.items.are_kept(a,a[1:]));return list(compress(range(len(self.things)),map(not_,b)))
	def _kept_headers(self):return self.headers.are_kept(range(8,1<<62,self.stride),range(self.stride,1<<62,self.stride))
	def _holds_the_same(self):a=self.contents().items();return all(_same(c,self.seen[b],self._has_lists)for(b,c)in a)and not self.hidden_method()
	def _seen(self,name,start,end):return self.seen[name][start:end]
class IntegerLists(Batch):
	def read_quickly(self):a=self._exchange(kinds.READ);self.items.before=self.items.bytes.tobytes();return a
	def write_quickly(self,rows):
		if not rows:return rows
		self._exchange(kinds.WRITE);return list(compress(range(len(self.things)),map(not_,self._kept_headers())))
	def _holds_the_same(self):return self._exchange(kinds.COMPARE)
	def effort(self):return 30+len(self.things)+sum(self.lengths)//10
	def _seen(self,name,start,end):return memoryview(self.items.before).cast('q')[start:end].tolist()
	def _exchange(self,task):a=zeros(1);return bool(self._exchanger(task,id(self.things),self.items.address,self.items.before,id(int),a.buffer_info()[0]))
def _same(now,before,has_lists):return len(now)==len(before)and(all(map(is_,now,before))or all(map(_is_same,now,before,repeat(has_lists))))
def _is_same(now,before,has_lists):
	if now is before or type(now)is not type(before):return now is before
	if has_lists and type(now)in(list,bytearray):return _same(now,before,False)
	return type(now)in _BY_VALUE and bool(now==before)
""")
__bundle__.add('contestkit._native.comparing', 'contestkit/_native/comparing.py', r"""
from __future__ import annotations
from collections import deque
from random import Random
from types import CellType,MethodType
__import__('contestkit._native.machine')
__import__('contestkit._native.memory')
from.twins import fields_of
from.unpacking import Unpacker
from.values import LABELS,MISSING
def compared_call(machine,memory,method,arguments):
	c=[(e,e.copy())for e in memory.packer.handles if _is_writeable_array(e)];d=machine.run(memory);machine.forget();f=[l.copy()for(l,j)in c]
	for(g,h)in c:g[...]=h
	b=a=None
	try:b=method(*arguments)
	except Exception as i:a=i
	if(a or d)and not(a and isinstance(d,type(a))):return b,a,f'Python raised {a!r}, and the kernel {d!r}'
	if any(m.tobytes()!=n.tobytes()for((m,k),n)in zip(c,f)):return b,a,"an array's items differ"
	return b,a,_difference(memory,MISSING if a else b)
def _is_writeable_array(value):return type(value).__name__=='ndarray'and bool(value.flags.writeable)
def _difference(memory,result):
	d=Unpacker(memory.schema,memory.survey,memory.packer,{},makes=True);c=[(p,q,d.unpack(n,o,1)[0])for(n,o,p,q)in memory.variables()]
	if result is not MISSING:c.append(('the result',result,memory.result(d)))
	d.finish();m={g.label:g.fields for g in memory.schema.shapes if g.label.startswith('object ')};h={}
	for(i,a,b)in c:
		if a is b or(id(a),id(b))in h:continue
		h[id(a),id(b)]=a,b;j=m.get(memory.survey.describe(a)[0]);e,f=_parts(a,j),_parts(b,j)
		if e is None or f is None or type(a)is not type(b)or len(e)!=len(f):
			if isinstance(a,frozenset)or repr(a)==repr(b):continue
			return f'{i} is {a!r:.60} in Python, and {b!r:.60} in the kernel'
		c+=[(f'{i[:200]}{r}',k,l)for((r,k),(s,l))in zip(e,f)if k is not l]
	return''
def _parts(value,names):
	if names is not None:return[(f'.{a}',getattr(value,a,MISSING))for a in names]
	if isinstance(value,(Random,CellType)):return[('',repr(value.getstate())if isinstance(value,Random)else fields_of(value,'cell')['value'])]
	if isinstance(value,MethodType)or callable(value)and hasattr(value,'__self__')and type(getattr(value,'__self__',None))in LABELS:return[('',value.__name__),('',value.__self__)]
	if isinstance(value,dict):return[(f'[{b!r}]',e)for(b,d)in value.items()for e in(b,d)]
	if isinstance(value,set):return[('',sorted(repr(c)for c in value if' at 0x'not in repr(c))),('',len(value))]
	if isinstance(value,(list,tuple,deque)):return[(f'[{f}]',g)for(f,g)in enumerate(value)]
""")
__bundle__.add('contestkit._compiler', 'contestkit/_compiler/__init__.py', r"""""")
__bundle__.add('contestkit._compiler.building', 'contestkit/_compiler/building.py', r"""
from __future__ import annotations
import os,re,shutil,signal,subprocess,sys,tempfile,traceback,warnings
from importlib.util import find_spec
__import__('contestkit._native.kinds')
from.._native.library import DISPOSE,ENTRY,EXCHANGE,seal
from.._native.targets import FEATURES
from.obstacles import NotBuilt
SECONDS=50
def build(method,types,paths,unchecked,verbose):
	if not(hasattr(os,'fork')and shutil.which('gcc')):raise NotBuilt('building takes Linux and gcc')
	if not find_spec('numba'):raise NotBuilt('building takes Numba, which this Python lacks')
	from contestkit._compiler.entry import write_module as f
	with tempfile.TemporaryDirectory(dir=os.path.dirname(next(iter(paths.values()))))as a,warnings.catch_warnings():
		warnings.simplefilter('ignore');b=os.path.join(a,'reason')
		if not(g:=os.fork()):
			try:signal.signal(signal.SIGALRM,signal.SIG_DFL);signal.alarm(SECONDS);sys.setrecursionlimit(20000);_link(*f(method,types,unchecked),list(paths),unchecked,a);os._exit(0)
			except Exception as c:
				with open(b,'w',encoding='utf-8')as d:d.write(str(c)if isinstance(c,NotBuilt)else _fault(c,verbose))
			finally:os._exit(1)
		e=os.waitstatus_to_exitcode(os.waitpid(g,0)[1])
		if os.path.exists(b):
			with open(b,encoding='utf-8')as d:raise NotBuilt(d.read())
		if e==-signal.SIGALRM:raise NotBuilt(f'the build was stopped after {SECONDS} s: give the kernel less code')
		if e:raise NotBuilt(f'the build ended with status {e}')
		for(h,i)in paths.items():os.replace(os.path.join(a,h),i)
def _fault(error,verbose):a=f'contestkit failed to compile it ({type(error).__name__}); the fault is not yours';return f'{a}\n{traceback.format_exc()if verbose else"CONTESTKIT_KERNEL=verbose shows what Numba said."}'
def _link(text,schema,targets,unchecked,folder):
	for a in targets:
		b,c=os.path.join(folder,'kernel.o'),os.path.join(folder,a)
		with open(b,'wb')as e:e.write(_object_code(text,a))
		d=subprocess.run(['gcc','-shared','-o',c,b,'-lm'],capture_output=True,text=True)
		if d.returncode:raise NotBuilt(f'gcc could not link it\n{d.stderr}')
		seal(c,schema,unchecked)
def _object_code(text,target):
	import llvmlite.binding as a;a.initialize_native_target();a.initialize_native_asmprinter();g=','.join('+'+i for i in FEATURES[target].split());d=a.Target.from_triple(a.get_process_triple()).create_target_machine(cpu='x86-64'if g else'',features=g,opt=3,reloc='pic',codemodel='small');b=a.parse_assembly(re.sub('(?m)^(define .*)$','\\1 "frame-pointer"="all"',text));b.triple,b.data_layout=a.get_process_triple(),str(d.target_data);b.verify()
	for f in[*b.functions,*b.global_variables]:
		if not f.is_declaration and f.name not in(ENTRY,EXCHANGE,DISPOSE):f.linkage='internal'
	if hasattr(a,'create_pass_manager_builder'):c=a.create_pass_manager_builder();c.opt_level,c.inlining_threshold,c.loop_vectorize=3,1000,True;e=a.create_module_pass_manager();d.add_analysis_passes(e);e.add_type_based_alias_analysis_pass();c.populate(e);e.run(b)
	else:c=a.create_pipeline_tuning_options(speed_level=3);h=a.create_pass_builder(d,c);h.getModulePassManager().run(b,h)
	return bytes(d.emit_object(b))
""")
__bundle__.add('contestkit._compiler.obstacles', 'contestkit/_compiler/obstacles.py', r"""
from __future__ import annotations
import ast
from typing import NamedTuple
from.._native.kinds import Spot
class Obstacle(Exception):pass
class NotBuilt(Exception):pass
class Place(NamedTuple):
	file:str;line:int;column:int;function:str;text:str;quote:str
	@classmethod
	def of(cls,node,file,lines,function):a=lines[node.lineno-1].encode();b=node.end_col_offset if node.end_lineno==node.lineno else len(a);c,d=a[:node.col_offset].decode(),a[node.col_offset:b].decode();return cls(file,node.lineno,len(c),function,a.decode(),d)
	def spot(self):a=len(self.text[:self.column].encode());return Spot(self.file,self.line,a,a+len(self.quote.encode()),self.function,self.quote[:100])
def report(obstacles):
	c=sorted(dict.fromkeys(obstacles),key=lambda each:each[0]or());d=f'{len(c)} obstacles, the first'if c[1:]else'1 obstacle';b=[f'{d}: {c[0][1]}']
	for(a,e)in c:
		if a:f=len(a.text)-len(a.text.lstrip());b.append(f'File "{a.file}", line {a.line}, in {a.function.rpartition(".")[2]}');b+=['  '+a.text.strip(),' '*(2+a.column-f)+'^'*len(a.quote)]
		b.append(e)
	return NotBuilt('\n'.join(b))
""")
__bundle__.add('contestkit._compiler.entry', 'contestkit/_compiler/entry.py', r"""
from __future__ import annotations
from llvmlite import ir
from.._native import kinds
from contestkit._native.kinds import STATE,Record,Ref,Schema
from.._native.library import DISPOSE,ENTRY,EXCHANGE
from.._native.memory import ARGUMENTS,METHOD,RESULT
from.._native.values import Misfit,outline
from.._runtime.exchange import exchange
from.._runtime.storage import dispose
from.access import access
from contestkit._compiler.emitter import NO_VALUE,POINTER,VOID,WORD,Emitter,integer
from.obstacles import Obstacle,report
from.program import Program
from.specimen import UNSEEN
def write_module(method,types,unchecked):
	a,c,f=_write_main(Program(unchecked),method,types,kinds.INT)
	if f and a.misuses_an_int:a,c,m=_write_main(Program(unchecked),method,types,UNSEEN)
	b,g=a.ledger,a.heap
	if a.obstacles:raise report(a.obstacles)
	_write_entry(a,c);_export(a,EXCHANGE,exchange);_export(a,DISPOSE,dispose);h=[b.layout(Ref(d))if d!=STATE else''for d in range(len(b.shapes))];i=a.specimen.survey.scopes;j={l:outline(e)for(l,e)in i.items()if isinstance(e,type)};k=Schema(b.final_shapes(),h,list(a.errors),list(a.spots),j,a.needs_stack,g.written);return str(a.module),k
def _write_main(program,method,types,unseen):
	e=False;b,c=program.ledger,program.heap
	def run(emitter):a=c.state(emitter);b,d=(c.get_field(emitter,a,e)for e in(METHOD,ARGUMENTS));c.set_field(emitter,a,RESULT,program.call(emitter,b,*d.items));return NO_VALUE
	a=ir.Function(program.module,ir.FunctionType(VOID,[WORD]),'kernel.main');a.attributes.add('noinline')
	try:
		if not program.specimen.survey.family_of(method.__self__).startswith('object '):f=type(method.__self__).__name__;raise Obstacle(f'`{f}` is no plain class. Give it no builtin base, `__getattr__` or `__setattr__`.')
		b.widen(Ref(STATE),METHOD,program.specimen.kind_of([method]));b.widen(Ref(STATE),ARGUMENTS,Record('tuple',tuple(kinds.Scalar(h.__name__)for h in types)));b.widen(Ref(STATE),RESULT,kinds.NONE);b.remember(a,lambda:run(program.scratch(a)))
		while program.specimen.close(unseen):e=True;b.remember(a,lambda:run(program.scratch(a)))
		d=Emitter(program,ir.IRBuilder(a.append_basic_block()),a.args[0],WORD(0),a,is_final=True);program.collector.offer(d);run(d);d.builder.ret_void()
	except(Obstacle,Misfit)as g:program.obstacles.append((None,str(g)))
	return program,a,e
def _write_entry(program,main):
	d=ir.Function(program.module,main.ftype,ENTRY);a,(c,)=ir.IRBuilder(d.append_basic_block()),d.args;b=Emitter(program,a,c,WORD(0),None,is_final=True);e=b.external('_setjmp',ir.IntType(32),a.add(c,WORD(8*kinds.JUMP)));program.module.globals['_setjmp'].attributes.add('returns_twice')
	with a.if_then(b.compare('==',e,0)):
		if program.needs_stack:f=b.external('llvm.stacksave',POINTER);g=access(b,c,8*kinds.STACK_TOP,WORD,'data');b.external('llvm.stackrestore',VOID,a.inttoptr(g,POINTER))
		a.call(main,[c])
		if program.needs_stack:b.external('llvm.stackrestore',VOID,f)
	a.ret_void()
def _export(program,name,helper):a=ir.Function(program.module,ir.FunctionType(WORD,[WORD]*helper.__code__.co_argcount),name);b=Emitter(program,ir.IRBuilder(a.append_basic_block()),WORD(0),WORD(0),None,is_final=True);b.builder.ret(program.helper(b,helper,*map(integer,a.args)).word)
""")
__bundle__.add('contestkit._compiler.specimen', 'contestkit/_compiler/specimen.py', r"""
from __future__ import annotations
from collections import deque
from itertools import chain,count
from operator import itemgetter
from.._native import kinds
from.._native.extension import Extension
from contestkit._native.kinds import ITEM,NEVER,STATE,Foreign,Numeric,Opaque,Record,Ref,Scalar
from.._native.twins import TWINS,fields_of
from.._native.values import MISSING,Handle,Survey
from.annotations import LONG,InstanceOf,examples_of_attribute,examples_of_cell,examples_of_global
__import__('contestkit._compiler.ledger')
_SCALARS=kinds.INT,kinds.FLOAT,kinds.BOOL,kinds.NONE,kinds.TEXT,kinds.UNSET
_TOO_LARGE=Opaque('an integer beyond 64 signed bits','Use a smaller one, such as 10**18, or 63 random bits.')
UNSEEN=Opaque('an item of a container that is empty in the compile step','Annotate the container where it is made, as in `edges: list[list[int]] = ...`.')
_ADVICE={'_lru_cache_wrapper':'Keep the results in a dict.','array':'Use a list, a bytearray or a NumPy array.','ndarray':'Give the array a dtype of numbers, and memory of its own.','OrderedDict':'Use a dict.'}
def numeric(dtype):return Numeric(dtype,{'b':kinds.BOOL,'f':kinds.FLOAT}.get(dtype[0],kinds.INT))
class Specimen:
	def __init__(self,ledger):self._ledger=ledger;self.survey=Survey();self.functions={};self._serials=count();self._known={};self._instances={};self._asked={};self._sequences=[];self._pending=deque()
	def kind_of(self,values):a=self._kind(values);self._finish();return self._ledger.settled(a)
	def variable(self,scope,name):
		a,b=f'{scope} {name}',Ref(STATE)
		if a not in self._asked.setdefault(b,[]):self._asked[b].append(a);c=self.survey.scopes[scope];d=getattr(c,name,MISSING);e=[]if scope=='literals'else examples_of_global(c,name,d);self._ledger.widen(b,a,self.kind_of([d,*e]))
		return a
	def attribute(self,owner,name):
		if name not in self._asked.setdefault(owner,[]):self._asked[owner].append(name);a=[getattr(b,name,MISSING)for b in self._instances.get(owner,())];self._pending.append((owner,name,a+examples_of_attribute(self.class_of(owner),name,a)));self._finish()
	def instances(self,owner):return self._instances.get(owner,[])
	def class_of(self,owner):return self.survey.scopes[self._ledger.label(owner).partition(' ')[2]]
	def shape_of(self,cls):a=f'object {self.survey.scope_of(cls)}';return self._ledger.shape(a,a)
	def close(self,unseen_kind):
		a=[b for b in self._sequences if self._ledger.field(b,ITEM)==NEVER]
		for c in a:self._ledger.widen(c,ITEM,unseen_kind)
		return bool(a)
	def _finish(self):
		while self._pending:a,b,c=self._pending.popleft();self._ledger.widen(a,b,self._kind(c))
	def _kind(self,values):
		b=set(map(type,values))
		if b in({int},{float},{bool},{tuple}):return self._alike(b.pop().__name__,values)
		c={}
		for a in values:d='example'if type(a)is InstanceOf else self.survey.describe(a)[0];c.setdefault(d,[]).append(a)
		return self._ledger.join_all([self._alike(e,f)for(e,f)in c.items()])
	def _alike(self,label,values):
		a=values[0]
		if label=='example':return self._ledger.join_all(self.shape_of(g.cls)for g in values)
		if label=='int'and not-(1<<63)<=min(values)<=max(values)<1<<63:return _TOO_LARGE
		if Scalar(label)in _SCALARS:return Scalar(label)
		if label.startswith('numpy.'):return numeric(label[6:])
		if isinstance(a,Extension):return Foreign(label,len(a.words()))
		if label=='opaque':b=type(a.value if type(a)is Handle else a).__name__;e=_ADVICE.get(b,'Use numbers, strings, builtin containers, or objects of a plain class.');return Opaque(f'a value of the type `{b}`',e)
		if label=='tuple'and len(set(map(len,values)))==1 and len(a)<LONG:return Record(label,tuple(self._kind(list(map(itemgetter(h),values)))for h in range(len(a))))
		if label=='tuple'or self.survey.describe(a)[1]is None:return self._things(label,values)
		self.functions[label]=a;f=[self.survey.describe(i)[1]or()for i in values];c=tuple(map(self._kind,zip(*f)))
		for(b,d)in zip(a.__code__.co_freevars,c[1:])if label.startswith('function ')else():assert isinstance(d,Ref);self._pending.append((d,'value',examples_of_cell(a,b)))
		return Record(label,c)
	def _things(self,label,values):
		d=label.startswith('object ');a=self._ledger.shape(label,label if d else next(self._serials));e=dict(zip(map(id,values),values));j={self._known[g][1]for g in e if g in self._known};b=[l for(k,l)in e.items()if k not in self._known];self._known.update((id(h),(h,a))for h in b)
		if d:
			self._instances.setdefault(a,[]).extend(b)
			for f in self._asked.get(a,())if b else():self._pending.append((a,f,[getattr(m,f,MISSING)for m in b]))
		elif label in TWINS:c=[fields_of(n,label)for n in b];self._pending+=((a,i,[o[i]for o in c])for i in(c[0]if c else()))
		elif label in kinds.ITEM_BYTES:self._ledger.widen(a,ITEM,kinds.INT)
		else:self._sequences.append(a);self._pending.append((a,ITEM,list(chain.from_iterable(b))))
		return self._ledger.join_all([a,*j])
""")
__bundle__.add('contestkit._compiler.ledger', 'contestkit/_compiler/ledger.py', r"""
from __future__ import annotations
from functools import reduce
from contestkit._native.kinds import CODES,INT,ITEM,NEVER,STATE,Either,Record,Ref,Shape,family,members
class Ledger:
	def __init__(self):self.shapes=[Shape('state',{},set()),Shape('codes',{ITEM:INT},set())];self.made=set();self._parents=[STATE,CODES];self._named={'codes':CODES};self._versions={};self._clock=0;self._reading=[set()];self._memos={};self._guesses={}
	def shape(self,label,key):
		if key not in self._named:self._named[key]=len(self.shapes);self._parents.append(len(self.shapes));self.shapes.append(Shape(label,{},set()))
		return Ref(self._find(self._named[key]))
	def label(self,kind):return family(kind,self.shapes).partition('/')[0]
	def field(self,owner,name):a=self._find(owner.number);self._read((a,name));return self.settled(self._held(a,name))
	def names(self,owner):self._read((owner.number,None));return list(self.shapes[owner.number].fields)
	def widen(self,owner,name,kind):
		while 1:
			a=self._root(owner.number);c=self.shapes[a].fields;b=self._held(a,name);d=self.join(b,kind)
			if self._root(a)==a and c[name]is b:break
		if d!=self.settled(b):c[name]=d;self._change((a,name))
	def guess(self,key,kind=None):
		a=self.settled(self._guesses.get(key,NEVER))
		if kind is None:self._read(key);return a
		b=self._guesses[key]=self.join(a,kind)
		if b!=a:self._change(key)
		return b
	def join(self,first,second):
		if first==second:return self.settled(first)
		b={}
		for a in(*members(first),*members(second)):
			d=family(a,self.shapes);c=b.setdefault(d,a)
			if isinstance(a,Record)and isinstance(c,Record):b[d]=Record(a.label,tuple(map(self.join,c.items,a.items)))
			elif isinstance(a,Ref)and isinstance(c,Ref):self._merge(a.number,c.number)
			else:b[d]=min(a,c)
		e=tuple(self.settled(b[f])for f in sorted(b));return Either(e)if e[1:]else e[0]
	def join_all(self,kinds):return self.settled(reduce(self.join,[NEVER,*kinds]))
	def settled(self,kind):
		if isinstance(kind,Record):return Record(kind.label,tuple(map(self.settled,kind.items)))if kind.items else kind
		if isinstance(kind,Either):return Either(tuple(map(self.settled,kind.members)))
		return Ref(self._find(kind.number))if isinstance(kind,Ref)else kind
	def remember(self,key,compute):
		a=self._memos.get(key)
		while not a or a[2]!=self._clock and any(self._versions.get(b,0)!=c for(b,c)in a[1]):
			self._reading.append(set())
			try:a=compute(),self._reading[-1],-1
			finally:self._reading.pop()
		self._memos[key]=a[0],a[1],self._clock;self._reading[-1]|=a[1];return a[0]
	def layout(self,kind,around=()):
		a=family(kind,self.shapes)
		if isinstance(kind,(Record,Either)):return f'{a}({",".join(self.layout(d,around)for d in kind[-1])})'
		if not isinstance(kind,Ref)or a.startswith('object '):return a
		b=self._root(kind.number)
		if b in around:return f'^{len(around)-around.index(b)}'
		c=sorted(self.shapes[b].fields.items());return f'{a}[{",".join(f"{e}:{self.layout(f,(*around,b))}"for(e,f)in c)}]'
	def final_shapes(self):b=(self.shapes[self._root(c)]for c in range(len(self.shapes)));return[a._replace(fields={d:self.settled(e)for(d,e)in a.fields.items()})for a in b]
	def _held(self,number,name):
		if name not in self.shapes[number].fields:self._change((number,None))
		return self.shapes[number].fields.setdefault(name,NEVER)
	def _merge(self,first,second):
		b,a=sorted((self._root(first),self._root(second)))
		if b!=a:
			self._parents[a]=b;self._change(a)
			for(c,d)in list(self.shapes[a].fields.items()):self.widen(Ref(b),c,d)
	def _root(self,number):
		while self._parents[number]!=number:number=self._parents[number]
		return number
	def _find(self,number):number=self._root(number);self._read(number);return number
	def _read(self,key):self._reading[-1].add((key,self._versions.get(key,0)))
	def _change(self,key):self._clock+=1;self._versions[key]=self._clock
""")
__bundle__.add('contestkit._compiler.annotations', 'contestkit/_compiler/annotations.py', r"""
from __future__ import annotations
import ast,sys,typing
from collections import Counter,abc,defaultdict,deque
from itertools import islice,product
from random import Random
from typing import Any
from.._native.values import is_named_tuple,is_plain_class
from.sources import module_tree
LONG=17
_PLAIN={int:0,float:.0,bool:False,str:'',bytes:b'',None:None,type(None):None}
_USUAL={abc.Sequence:list,abc.MutableSequence:list,abc.Mapping:dict,abc.MutableMapping:dict}
class InstanceOf:
	def __init__(self,cls):self.cls=cls
def examples_of_attribute(cls,name,values):
	a=[]
	for d in cls.__mro__[:-1]:
		h=name.replace(f'_{d.__name__.lstrip("_")}__','__',1);e=_namespace_of(d)
		for c in ast.walk(module_tree(e)):
			if isinstance(c,ast.ClassDef)and c.name==d.__name__:
				a+=_assigned(c.body,h,{},values,e)
				for b in(i for i in c.body if isinstance(i,ast.FunctionDef)):k=[*b.args.posonlyargs,*b.args.args,*b.args.kwonlyargs];g={j.arg:j.annotation for j in k};l=f'{next(iter(g),"")}.{h}';g.update((ast.unparse(f.target),f.annotation)for f in ast.walk(b)if isinstance(f,ast.AnnAssign));a+=_assigned(list(ast.walk(b)),l,g,values,e)
	return a
def examples_of_global(holder,name,value):
	if callable(value):return[]
	if isinstance(holder,type):return examples_of_attribute(holder,name,[value])
	a=list(module_tree(vars(holder)).body)
	for b in a:a+=[*b.body,*b.orelse]if isinstance(b,ast.If)else[]
	return _assigned(a,name,{},[value],vars(holder))
def examples_of_cell(function,name):
	e,a=function.__code__.co_firstlineno,[]
	for b in ast.walk(module_tree(function.__globals__)):
		if isinstance(b,ast.FunctionDef)and b.lineno<=e<=(b.end_lineno or 0):a+=_assigned(list(ast.walk(b)),name,{},[],function.__globals__);f=(c.annotation for c in ast.walk(b.args)if isinstance(c,ast.arg)and c.arg==name);a+=[g for d in f if isinstance(d,ast.Subscript)for g in _examples(ast.unparse(d),function.__globals__)]
	return a
def _assigned(nodes,target,hints,values,namespace):
	a=[]
	for b in nodes:
		if isinstance(b,ast.AnnAssign)and ast.unparse(b.target)==target:a+=_examples(ast.unparse(b.annotation),namespace)
		elif isinstance(b,ast.Assign)and target in(ast.unparse(f)for d in b.targets for f in getattr(d,'elts',[d])):
			if any(isinstance(e,ast.Name)and e.id=='tuple'for e in ast.walk(b.value)):a+=map(_lengthened,values)
			elif(c:=hints.get(ast.unparse(b.value)))and(not values or ast.unparse(c)!='float'):a+=_examples(ast.unparse(c),namespace)
	return a
def _lengthened(value):
	if type(value)is dict:return{_lengthened(a):_lengthened(b)for(a,b)in islice(value.items(),1)}
	if type(value)in(list,set,deque):return type(value)(map(_lengthened,islice(value,1)))
	return value*LONG if type(value)is tuple else value
def _examples(hint,namespace,around=()):
	def within(part,names=namespace):return[]if part in around else _examples(part,names,(*around,hint))
	if isinstance(hint,(str,typing.ForwardRef)):
		try:return within(eval(getattr(hint,'__forward_arg__',hint),{**vars(typing),**namespace}))
		except Exception:return[]
	if hasattr(hint,'__value__'):return within(hint.__value__)
	if(a:=typing.get_args(hint)):return _containing(typing.get_origin(hint),a,list(map(within,a)))
	if hint in(bytearray,Random):return[hint()]
	if not isinstance(hint,type)or hint in _PLAIN:return[_PLAIN[hint]]if isinstance(hint,(type,type(None)))else[]
	if is_named_tuple(hint):c=(within(e,_namespace_of(hint))for e in getattr(hint,'__annotations__',{}).values());return[tuple.__new__(hint,b)for b in product(*c)if b]
	if hint.__module__=='typing'or not is_plain_class(hint):return[]
	d=hint.__subclasses__();return[InstanceOf(hint),*(g for f in d for g in within(f))]
def _containing(origin,arguments,parts):
	origin=_USUAL.get(origin,origin)
	if origin in(typing.Union,typing.Final,typing.ClassVar)or getattr(origin,'__name__','')=='UnionType':return[c for b in parts for c in b]
	if origin is tuple:return[tuple(parts[0]*LONG)]if arguments[-1]is...else list(product(*parts))
	if origin in(list,deque,set,frozenset,Counter):return[origin(parts[0])]
	if origin in(dict,defaultdict):a=[{d:e}for(d,e)in product(*parts)];return a if origin is dict else[defaultdict(None,f)for f in a]
	return[]
def _namespace_of(cls):return vars(sys.modules.get(cls.__module__)or sys.modules['__main__'])
""")
__bundle__.add('contestkit._compiler.sources', 'contestkit/_compiler/sources.py', r"""
from __future__ import annotations
import ast,linecache,warnings
from contextlib import suppress
from functools import lru_cache
from types import CodeType
from.obstacles import Obstacle
def module_text(namespace,file):
	with suppress(AttributeError,ImportError,KeyError):return namespace['__loader__'].get_source(namespace['__spec__'].name)or''
	return''.join(linecache.getlines(file))
def module_tree(namespace):return _parsed(module_text(namespace,namespace.get('__file__')or''))[0]
def definition(function):
	a=function.__code__;c=module_text(function.__globals__,a.co_filename);j,f,g=_parsed(c);b=g.get((a.co_name,a.co_firstlineno),[])
	if b[1:]and hasattr(a,'co_positions'):h=[d for d in a.co_positions()if d[3]];b=[e for e in b if all(_covers(e[0].body,i)for i in h)][-1:]
	if b[1:]:raise Obstacle(f'Line {a.co_firstlineno} has several lambdas. Give each a line of its own.')
	if not b or a not in f:raise Obstacle(f'The source of `{function.__qualname__}` is not at hand. Write it as a plain `def` in a file.')
	return b[0][0],c.split('\n'),b[0][1]
def _covers(node,span):a,b=(span[0],span[2]),(span[1],span[3]);return bool((node.lineno,node.col_offset)<=a and b<=(node.end_lineno,node.end_col_offset))
@lru_cache(None)
def _parsed(text):
	with warnings.catch_warnings():warnings.simplefilter('ignore');f,b=ast.parse(text),[compile(text,'','exec',dont_inherit=True)]
	for h in b:b+=(g for g in h.co_consts if isinstance(g,CodeType))
	c={};d=[(f,'')]
	for(a,e)in d:
		if isinstance(a,ast.FunctionDef):i=min([a.lineno,*(k.lineno for k in a.decorator_list)]);c.setdefault((a.name,i),[]).append((a,e))
		elif isinstance(a,ast.Lambda):c.setdefault(('<lambda>',a.lineno),[]).append((a,e))
		j=a.name if isinstance(a,ast.ClassDef)else e;d+=((l,j)for l in ast.iter_child_nodes(a))
	return f,set(b),c
""")
__bundle__.add('contestkit._compiler.program', 'contestkit/_compiler/program.py', r"""
from __future__ import annotations
import ast
from contextlib import ExitStack,contextmanager
from types import FunctionType
from typing import NamedTuple
from llvmlite import ir
from.._native import kinds
from contestkit._native.kinds import NEVER,TEXT,UNSET,WIDE,Record
from.._native.values import MISSING,builtin_name
from.._runtime import catalogue
from.import attributes,calls,classes,containers
from.access import access
from.collector import Collector
from.emitter import DEAD,LONG,NO_VALUE,POINTER,WORD,Emitter,Val,blank,boolean,integer,packed,real
from.heap import Heap
from contestkit._compiler.inference import front_end,infer
from.ledger import Ledger
from.lowering import Compiled
from contestkit._compiler.obstacles import Obstacle
from.primitives import APART,NOTHING
from.scopes import Moment,Scope
from.sources import definition
from.specimen import Specimen
from.statements import Statements
from contestkit._compiler.translation import Source,Translation
_MOST_VERSIONS=400
class Function:
	def __init__(self,scope,source,defaults=None):self.scope,self.source,self.defaults=scope,source,defaults;self.body=None;self.is_recursive=self.is_in_cycle=self.is_apart=False;self.versions=set()
class Version(NamedTuple):function:Function;arguments:tuple[Kind,...]
class Program:
	call=staticmethod(calls.call);record=staticmethod(containers.record);iterators=catalogue.ITERATORS
	def __init__(self,unchecked):self.unchecked=unchecked;self.ledger=Ledger();self.specimen=Specimen(self.ledger);self.heap,self.collector=Heap(self),Collector(self);self.module=ir.Module('kernel');self.obstacles=[];self.errors={};self.spots={kinds.Spot('<kernel>',1,0,0,'the kernel','its start'):0};self.needs_stack=self.misuses_an_int=False;self._functions={};self._labels={};self._meanings={};self._generated={};self._open=[];self._compiled={}
	def constant(self,emitter,value):
		if value is None or value is MISSING or value is NOTHING:return NO_VALUE if value is None else Val(UNSET if value is MISSING else NEVER)
		if isinstance(value,(bool,float)):return boolean(value)if isinstance(value,bool)else real(value)
		if isinstance(value,int):return integer(value)if-(1<<63)<=value<1<<63 else self._large(value)
		if isinstance(value,str):
			if len(value)==1:return Val(TEXT,(WORD(2*ord(value)+1),),value)
			return attributes.variable(emitter,'literals',f"'{value}")._replace(known=value)
		if value==():return packed('tuple',())
		if(a:=builtin_name(value)):return Val(Record(f'builtin {a}',()),known=value)
		b=self._label('helper'if isinstance(value,FunctionType)else'static',value);return Val(Record(b,()),known=value)
	def meaning(self,label):return self._meanings[label]if label in self._meanings else catalogue.meaning(label.partition(' ')[2])
	def label_of_records(self,cls):return catalogue.LABELS.get(cls)or self._label('runtime',cls)
	def behaviour(self,value):a=self.ledger.label(value.kind);return self._meanings[a]if a.startswith('runtime ')else catalogue.BEHAVIOURS.get(a.replace('.',' ').partition(' ')[0])
	def method(self,emitter,owner,name):
		e,g,c=emitter.label(owner).partition(' ')
		if e!='object':b=getattr(self.behaviour(owner),name,None);return self.constant(emitter,b)if isinstance(b,FunctionType)and b.__module__.startswith(catalogue.PACKAGE)else None
		a=self.specimen.survey.scopes[c]
		if attributes.class_member(a,name)is MISSING:return
		f=attributes.variable(emitter,c,name)
		if(a,name)not in self._generated:d=classes.generated(a,name);self._generated[a,name]=d and calls.Primitive(d)
		return self.constant(emitter,self._generated[a,name])if self._generated[a,name]else f
	def helper(self,emitter,function,/,*operands,**named):a=self.constant(emitter,catalogue.HELPERS[function]if isinstance(function,str)else function);return calls.call(emitter,a,*operands,*named.values(),keywords=tuple(named))
	def make(self,emitter,label):emitter.has_made=True;return self.heap.new(emitter,self.ledger.shape(label,label if label=='codes'else(label,emitter.maker)))
	def error_number(self,scope,message):return self.errors.setdefault((scope,message),len(self.errors)+1)
	def function(self,label):
		if label not in self._functions:b=label.startswith('function ');a=self.specimen.functions[label]if b else self._meanings[label];e,f,g=definition(a);c=a.__code__;d=Scope(Statements(g).function(e),None,Moment(0,frozenset()),c.co_freevars);d.resolve();h=Source(a.__globals__,label.split()[1]if b else'',c.co_filename,f,a.__qualname__);i=*(a.__defaults__ or()),*(a.__kwdefaults__ or{}).values();self._functions[label]=Function(d,h,None if b else i);self._functions[label].is_apart=c in APART
		return self._functions[label]
	def invoke(self,emitter,function,values):
		c=self.ledger;d=tuple(c.settled(i.kind)for i in values)
		if function.source.scope and not function.is_recursive and any(j.function is function for j in self._open):c.guess(function,Record('',next(f.arguments for f in self._open if f.function is function)));function.is_recursive=self.needs_stack=True
		if function.source.scope and c.guess(function)!=NEVER:d=c.guess(function,Record('',d))[-1]
		a=Version(function,d)
		if a in self._open:
			for h in self._open[self._open.index(a):]:h.function.is_in_cycle=self.needs_stack=True
			return blank(c.guess(a))
		e=c.remember(a,lambda:self._infer(a))
		if not emitter.is_final:return blank(e.result)
		if a not in self._compiled:self._compiled[a]=Compiled(self,a,e,f'{function.source.name}.{len(self._compiled)}');self._compiled[a].write()
		b=self._compiled[a]
		if b.obstacle:raise b.obstacle
		emitter.effects.allocates|=b.effects.allocates or not b.is_written
		with ExitStack()as g:
			if b.effects.collects or not b.is_written:g.enter_context(self.collector.pinning(emitter))
			if function.is_in_cycle:g.enter_context(_deeper(emitter,int(bool(function.source.scope))))
			return emitter.hold(b.call(emitter,values))
	def result_of(self,site,operands):
		a=site,self._open[-1]
		def compute():
			b=self.scratch(a);b.is_users=bool(site.place)
			try:return self._perform(b,site,list(map(blank,operands))).kind,b.has_made and a
			except Obstacle:return NEVER,a
		b=site.key,bool(site.place),operands;c,d=self.ledger.remember(b,compute);return self.ledger.remember((a,operands),compute)[0]if d else c
	def scratch(self,maker):a=ir.Function(ir.Module(),ir.FunctionType(WORD,[]),'scratch');return Emitter(self,ir.IRBuilder(a.append_basic_block()),WORD(0),WORD(0),maker,is_final=False)
	def write(self,emitter,within,site,operands):
		if site.place:emitter.is_users,emitter.site=True,WORD(self.spots.setdefault(site.place.spot(),len(self.spots)))
		try:
			a=self._perform(emitter,site,operands)
			if site.place and a.kind==NEVER:emitter.fail(OverflowError,'the kernel was built without a type for this value')
		except Obstacle as b:
			if site.place:self.obstacles.append((site.place,str(b)))
			else:within.obstacle=within.obstacle or b
		return DEAD if self.obstacles or within.obstacle else a
	def _perform(self,emitter,site,operands):b=iter(operands);c=[self.constant(emitter,a.value)if a else next(b)for a in site.fixed];return site.operation(emitter,*c,**site.options)
	def _infer(self,version):
		a=version.function;a.versions.add(version.arguments)
		if len(a.versions)>_MOST_VERSIONS and a.source.scope:raise Obstacle('This function is called with ever new types. Give its arguments one type each.')
		if not a.body:c=lambda inner:self._local(inner,a.source);a.body=front_end(Translation(a.scope,a.source,c).function())
		self._open.append(version)
		try:b=infer(self,a.body,version.arguments)
		finally:self._open.pop()
		return b._replace(result=self.ledger.guess(version,b.result))
	def _local(self,scope,around):a,b=self._label('local',scope),scope.node.origin;c=f'{around.name}.{b.name}'if isinstance(b,ast.FunctionDef)else around.name;self._functions[a]=Function(scope,around._replace(name=c));return a
	def _label(self,sort,value):
		a=id(value)*2+(sort=='runtime')
		if a not in self._labels:self._labels[a]=f'{sort} {len(self._labels)}:{getattr(value,"__name__","").lower()}';self._meanings[self._labels[a]]=value
		return self._labels[a]
	def _large(self,value):
		if value.bit_length()>126:raise Obstacle('This integer is beyond 64 signed bits. Use a smaller one, such as 10**18 or 1 << 62.')
		return Val(WIDE,(LONG(value),),value)
@contextmanager
def _deeper(emitter,levels):b,a=emitter.builder,emitter.state;c=access(emitter,a,8*kinds.DEPTH,WORD,'depth');emitter.check(emitter.compare('<',c,levels),RecursionError,'maximum recursion depth exceeded');d=b.ptrtoint(emitter.external('llvm.stacksave',POINTER),WORD);e=access(emitter,a,8*kinds.STACK_FLOOR,WORD,'floor');emitter.check(b.icmp_unsigned('<',d,e),OverflowError,"the kernel's stack is full");access(emitter,a,8*kinds.DEPTH,WORD,'depth',b.sub(c,WORD(levels)));yield;access(emitter,a,8*kinds.DEPTH,WORD,'depth',c)
""")
__bundle__.add('contestkit._compiler.translation', 'contestkit/_compiler/translation.py', r"""
from __future__ import annotations
import ast,builtins
from types import FunctionType
from typing import TYPE_CHECKING,Any,NamedTuple
from.._native.values import MISSING
from.import attributes,calls,containers,numbers
from.core import Local,Op,Static,assign,is_temporary,load
from.emitter import identity
from.obstacles import Place
from.scopes import Scope
class Source(NamedTuple):namespace:dict[str,Any];scope:str;file:str;lines:list[str];name:str
class Site:
	def __init__(self,op,fixed,place):self.operation,self.options,self.fixed,self.place=op.operation,op.options,fixed,place;b=tuple(a and(type(a.value),repr(a.value)if isinstance(a,ast.Constant)else id(a.value))for a in fixed);self.key=op.operation,tuple(op.options.items()),b
class Translation(ast.NodeTransformer):
	def __init__(self,scope,source,label_of):self._scope,self._source,self._label_of=scope,source,label_of;self.sites={};self._assigned=set(scope.node.parameters());self._breaks=[];self._unsure=set();self._walruses={a.target.id for a in ast.walk(scope.node)if isinstance(a,ast.NamedExpr)}
	def function(self):
		a,d=self._scope,self._scope.node.origin;j=self._block(a.node.body);e=a.node.parameters();c=[(a.own_name,load('closure'))]if a.own_name else[]
		for(k,b)in enumerate(a.captured,1):c.append((b,self.visit(Op(d,containers.part,_Raw('closure'),index=k))))
		for b in sorted((a.cells|self._unsure)&a.stores.keys()):l=_Raw(_variable(b))if b in e else Static(MISSING);c.append((b,self.visit(Op(d,attributes.new_cell if b in a.cells else identity,l))))
		f=[*(['closure']if calls.takes_closure(a)else[]),*map(_variable,e)];g=ast.parse(f'def function({", ".join(f"a{n}"for n in range(len(f)))}): pass');h=g.body[0];h.args.args=[ast.arg(o)for o in f];h.body=[*(assign(_variable(p),q)for(p,q)in c),*j];i={'__name__':__name__,**self.sites};exec(compile(ast.fix_missing_locations(g),'<kernel>','exec'),i);m=i['function'];return m
	def visit_Op(self,node):b=[self._operand(g)for g in node.operands];c=[e if isinstance(e,(ast.Constant,Static))else None for e in b];a,d=self._source,f'site{len(self.sites)}';f=Place.of(node.origin,a.file,a.lines,a.name)if a.scope else None;self.sites[d]=Site(node,c,f);return ast.Call(load(d),[h for(h,i)in zip(b,c)if i is None],[])
	def visit_Constant(self,node):return self.visit_Op(Op(node if hasattr(node,'lineno')else self._scope.node.origin,numbers.narrowed,node))
	visit_Static=visit_Constant
	def visit__Raw(self,node):return load(node.name)
	def visit_Name(self,node):
		b,a=self._scope,node.id
		if not self._is_variable(a):d=self._operand(node)if not self._source.scope else None;return self.visit(d or Op(node,attributes.get_global,scope=self._source.scope,name=a))
		c=_Raw(_variable(a))
		if b.is_cell(a):return self.visit_Op(Op(node,attributes.get_cell,c,is_own=a in b.stores))
		if not(is_temporary(a)or self._note_use(a)and a not in self._walruses):return self.visit_Op(Op(node,attributes.bound,c,is_own=a in b.stores))
		return load(c.name)
	def visit_Local(self,node):
		a=self._scope.inner[node]
		for b in a.captured:self._note_use(b)
		c=[_Raw(_variable(e))for e in a.captured];d=ast.Constant(None),*c,*node.defaults;return self.visit_Op(Op(node.origin,containers.record,*d,label=self._label_of(a)))
	def visit_NamedExpr(self,node):a=self._stored(node.target,node.value);return a or ast.NamedExpr(*self._bound(node.target.id,node.value))
	def visit_Assign(self,node):
		a=node.targets[0]
		if(b:=self._stored(a,node.value)):return ast.Expr(b)
		c,d=self._bound(a.id,node.value);return ast.Assign([c],d)
	def visit_IfExp(self,node):return ast.IfExp(*self._branches(node,self.visit))
	def visit_If(self,node):return ast.If(*self._branches(node,self._block))
	def visit_While(self,node):self._breaks.append([]);a=self._block(node.body);self._assigned=_on_each(self._breaks.pop());return ast.While(ast.Constant(True),a,[])
	def visit_Break(self,node):self._breaks[-1].append(self._assigned);self._assigned=None;return ast.Break()
	def visit_Continue(self,node):self._assigned=None;return ast.Continue()
	def visit_Return(self,node):a,self._assigned=ast.Return(self.visit(node.value)),None;return a
	def visit_Expr(self,node):return ast.Expr(self.visit(node.value))
	def _block(self,nodes):b=(c for c in nodes if self._assigned is not None);return[self.visit(a)for a in b if not isinstance(a,(ast.Global,ast.Nonlocal))]or[ast.Pass()]
	def _branches(self,node,visit):a,b=self.visit(node.test),self._assigned;c,d,self._assigned=visit(node.body),self._assigned,b;e=visit(node.orelse);self._assigned=_on_each([d,self._assigned]);return a,c,e
	def _operand(self,node):
		if isinstance(node,ast.Name)and not self._source.scope and not self._is_variable(node.id):a={**vars(builtins),**self._source.namespace}[node.id];return ast.Constant(a)if isinstance(a,(int,float,str))else Static(a)
		return node if isinstance(node,(ast.Constant,Static))else self.visit(node)
	def _is_variable(self,name):return name in self._scope.stores or name in self._scope.captured or name==self._scope.own_name
	def _note_use(self,name):
		a=name in(self._assigned or())or name==self._scope.own_name
		if not a:self._unsure.add(name)
		return a
	def _bound(self,name,value):a=self.visit(value);self._assigned={*(self._assigned or()),name};return ast.Name(_variable(name),ast.Store()),a
	def _stored(self,target,value):
		a=target.id;b=target if hasattr(target,'lineno')else self._scope.node.origin
		if not self._is_variable(a):return self.visit_Op(Op(b,attributes.set_global,value,scope=self._source.scope,name=a))
		if self._scope.is_cell(a):return self.visit_Op(Op(b,attributes.set_cell,_Raw(_variable(a)),value))
class _Raw(ast.expr):
	_fields=()
	def __init__(self,name):self.name=name
def _variable(name):return f'v_{name}'
def _on_each(ways):a=[b for b in ways if b is not None];return set.intersection(*a)if a else None
""")
__bundle__.add('contestkit._compiler.scopes', 'contestkit/_compiler/scopes.py', r"""
from __future__ import annotations
import ast
from itertools import count
from typing import NamedTuple
from.core import Local,is_temporary
class Moment(NamedTuple):
	turn:int;loops:frozenset[ast.AST]
	def may_follow(self,other):return self.turn>other.turn or bool(self.loops&other.loops)
class Scope:
	def __init__(self,node,parent,made,captured=()):
		self.node,self.parent,self.made=node,parent,made;self.captured=list(captured);self.cells=set(captured);self.own_name='';self.inner={};self.stores={c:[Moment(0,frozenset())]for c in node.parameters()};self.globals=set();self._nonlocals=set(captured);self._used={};self._turns=count(1);self._defines={}
		for a in node.body:self._walk(a,frozenset())
		for b in self.globals|self._nonlocals:self.stores.pop(b,None)
	def resolve(self):
		for a in self._used:
			if a not in self.stores and a not in self.globals:self._capture(a,is_stored=a in self._nonlocals)
		for b in self.inner.values():b.resolve()
	def is_cell(self,name):
		if name in self.stores or not self.parent:return name in self.cells
		return name in self.captured and self.parent.is_cell(name)
	def _capture(self,name,is_stored):
		a=self.parent
		if not a or name in a.globals:return name in self.captured
		if name in a.stores:
			b=a.stores[name]
			if a._defines.get(self.node)==name and len(b)==1 and not is_stored:self.own_name=name;return True
			if is_stored or not self.node.immediate and any(c.may_follow(self.made)for c in b):a.cells.add(name)
		elif not a._capture(name,is_stored):return False
		if name not in self.captured:self.captured.append(name)
		return True
	def _walk(self,node,loops):
		if isinstance(node,Local):
			for b in node.defaults:self._walk(b,loops)
			self.inner[node]=c=Scope(node,self,Moment(next(self._turns),loops))
			for d in c._nonlocals if node.is_clause else():self._bind_by_walrus(d,loops)
		elif isinstance(node,(ast.Global,ast.Nonlocal)):(self.globals if isinstance(node,ast.Global)else self._nonlocals).update(node.names)
		elif isinstance(node,ast.Assign)and isinstance((a:=node.targets[0]),ast.Name):
			self._walk(node.value,loops);self._store(a.id,loops)
			if isinstance(node.value,Local):self._defines[node.value]=a.id
		elif isinstance(node,ast.NamedExpr):self._walk(node.value,loops);self._bind_by_walrus(node.target.id,loops)
		elif isinstance(node,ast.Name):self._used[node.id]=None
		else:
			for e in ast.iter_child_nodes(node):self._walk(e,loops|{node}if isinstance(node,ast.While)else loops)
	def _bind_by_walrus(self,name,loops):
		if self.node.is_clause and not is_temporary(name):self._nonlocals.add(name)
		self._store(name,loops)
	def _store(self,name,loops):self._used[name]=None;self.stores.setdefault(name,[]).append(Moment(next(self._turns),loops))
""")
__bundle__.add('contestkit._compiler.core', 'contestkit/_compiler/core.py', r"""
from __future__ import annotations
import ast
class Op(ast.expr):
	_fields='operands',
	def __init__(self,origin,operation,*operands,**options):self.origin,self.operation,self.operands,self.options=origin,operation,list(operands),options
class Static(ast.expr):
	_fields=()
	def __init__(self,value):self.value=value
class Local(ast.expr):
	_fields='defaults','body'
	def __init__(self,origin,arguments,defaults,body,immediate):self.origin,self.arguments,self.defaults,self.body=origin,arguments,defaults,body;self.immediate=immediate;self.is_clause=not isinstance(origin,(ast.FunctionDef,ast.Lambda))
	def parameters(self):a=self.arguments;return[b.arg for b in(*a.posonlyargs,*a.args,a.vararg,*a.kwonlyargs)if b]
def load(name,origin=None):a=ast.Name(name,ast.Load());return ast.copy_location(a,origin)if origin else a
def assign(name,value,origin=None):a=ast.Name(name,ast.Store());return ast.Assign([ast.copy_location(a,origin)if origin else a],value)
def is_temporary(name):return name[0].isdigit()
""")
__bundle__.add('contestkit._compiler.emitter', 'contestkit/_compiler/emitter.py', r"""
from __future__ import annotations
from functools import lru_cache,partial,wraps
from typing import NamedTuple
from llvmlite import ir
from.._native import kinds
from contestkit._native.kinds import BOOL,FLOAT,INT,NEVER,NONE,WIDE,Either,Foreign,Numeric,Record
from.._native.packing import spoken
from.._native.values import MISSING
from.obstacles import Obstacle
WORD,BIT,DOUBLE,BYTE,VOID=ir.IntType(64),ir.IntType(1),ir.DoubleType(),ir.IntType(8),ir.VoidType()
LONG=ir.IntType(128)
POINTER=BYTE.as_pointer()
@lru_cache(None)
def leaves(kind):
	if isinstance(kind,(Record,Either)):return(WORD,)*isinstance(kind,Either)+tuple(b for a in kind[-1]for b in leaves(a))
	if isinstance(kind,Numeric):return leaves(kind.base)
	if not kinds.width(kind):return()
	if isinstance(kind,Foreign):return ir.VectorType(WORD,kind.words),
	return{FLOAT:DOUBLE,BOOL:BIT,WIDE:LONG}.get(kind,WORD),
class Val(NamedTuple):
	kind:Kind;parts:tuple[Any,...]=();known:Any=MISSING
	@property
	def word(self):return self.parts[0]
	@property
	def items(self):
		assert isinstance(self.kind,(Record,Either));c,a=[],int(isinstance(self.kind,Either))
		for b in self.kind[-1]:c.append(Val(b,self.parts[a:a+len(leaves(b))]));a+=len(leaves(b))
		return c
DEAD,NO_VALUE=Val(NEVER),Val(NONE,known=None)
def integer(word):return Val(INT,(WORD(word),),word)if isinstance(word,int)else Val(INT,(word,))
def boolean(bit):return Val(BOOL,(BIT(bit),),bit)if isinstance(bit,bool)else Val(BOOL,(bit,))
def real(double):return Val(FLOAT,(DOUBLE(double),),double)if isinstance(double,float)else Val(FLOAT,(double,))
def packed(label,items):a=Record(label,tuple(b.kind for b in items));return Val(a,tuple(d for c in items for d in c.parts))
def is_fixed(value):return isinstance(value.kind,Record)and value.kind.label.startswith('tuple')
def blank(kind):return Val(kind,tuple(a(None)for a in leaves(kind)))
def _unused(kind):return Val(kind,(leaves(kind)[0](ir.Undefined),))if kind in(INT,FLOAT)else blank(kind)
class Effects:allocates=collects=False
class Emitter:
	def __init__(self,program,builder,state,site,maker,is_final):self.program,self.ledger,self.builder=program,program.ledger,builder;self.state,self.site,self.maker,self.is_final=state,site,maker,is_final;self.has_made=self.is_users=False;self.effects=Effects();self.variables=list;self._held=[]
	def hold(self,value):self._held.append(value);return value
	def needed(self):return self.variables()+self._held
	def routine(self,name,write,arity,marks=''):
		b,name=self.builder.module,f'kernel.{name}'
		if name not in b.globals:
			a=ir.Function(b,ir.FunctionType(VOID,[WORD]*(1+arity)),name)
			for d in marks.split():a.attributes.add(d)
			c=ir.IRBuilder(a.append_basic_block());write(Emitter(self.program,c,a.args[0],WORD(0),None,is_final=True),*a.args[1:])
			if not c.block.is_terminated:c.ret_void()
		return b.globals[name]
	def choose(self,number,ways):
		a=self.builder;c=[a.append_basic_block()for q in ways];h=a.switch(number,c[-1]);d,i=[],len(self._held)
		for(j,(b,k))in enumerate(zip(c,ways)):
			if b is not c[-1]:h.add_case(number.type(j),b)
			a.position_at_end(b);d.append((k(),a.block));del self._held[i:]
		e,f=self.ledger.join_all(o.kind for(o,r)in d),a.append_basic_block();a.position_at_end(f);g=tuple(a.phi(p)for p in leaves(e))
		for(l,b)in d:
			a.position_at_end(b)
			for(m,n)in zip(g,self.cast(l,e).parts):m.add_incoming(n,b)
			a.branch(f)
		a.position_at_end(f);return self.hold(Val(e,g))
	def branch(self,bit,then,otherwise):return self.choose(bit,[otherwise,then])
	def split(self,value,then):
		if isinstance(value.kind,Either):return self.choose(value.word,[partial(then,a)for a in value.items])
		return DEAD if value.kind==NEVER else then(value)
	def cast(self,value,kind):
		if value.kind==NEVER or not self.is_final:return blank(kind)
		if value.kind==kind or not isinstance(kind,(Record,Either)):return Val(kind,value.parts)
		if isinstance(kind,Record):return Val(kind,tuple(i for h in zip(value.items,kind.items)for i in self.cast(*h).parts))
		c=self.ledger.shapes;g=[kinds.family(j,c)for j in kind.members];d,b=list(map(_unused,kind.members)),None
		for(e,f)in enumerate(value.items if isinstance(value.kind,Either)else[value]):a=g.index(kinds.family(f.kind,c));d[a]=self.cast(f,kind.members[a]);b=self.builder.select(self.compare('==',value.word,e),WORD(a),b)if e else WORD(a)
		return Val(kind,(b,*(l for k in d for l in k.parts)))
	def compare(self,sign,word,other):return self.builder.icmp_signed(sign,word,word.type(other)if isinstance(other,int)else other)
	def checks(self,name):return name not in self.program.unchecked
	def check(self,is_bad,error,message,name=''):
		if self.is_final and self.checks(name):
			with self.builder.if_then(is_bad,likely=False):a=self.program.error_number(error if isinstance(error,str)else error.__name__,message);b=self.routine('fail',_jump_out,2,'noinline cold noreturn');self.builder.call(b,[self.state,self.site,WORD(a)]);self.builder.unreachable()
	def fail(self,error,message):self.check(BIT(1),error,message);return DEAD
	def misuse(self,error,message,*operands):self.program.misuses_an_int|=self.is_final and any(a.kind==INT for a in operands);return self.fail(error,message)
	def external(self,name,result,*arguments,is_pure=False):
		a=self.builder.module
		if name not in a.globals:
			b=ir.Function(a,ir.FunctionType(result,[d.type for d in arguments]),name)
			for c in('nobuiltin','readnone','nounwind')if is_pure and'.'not in name else():b.attributes.add(c)
		return self.builder.call(a.globals[name],arguments)
	def label(self,value):return self.ledger.label(value.kind)
	def cannot(self,what,*operands,advice=''):
		for a in operands:
			self.program.misuses_an_int|=self.is_final and a.kind==INT
			if isinstance(a.kind,kinds.Opaque):return Obstacle(f'This uses {a.kind.what}. {a.kind.advice}')
		b=(spoken(self.label(c).replace('runtime ','object '))for c in operands);advice=advice or'Write it with simpler operations, or move it out of the kernel.';return Obstacle(f'{what.format(*b)} cannot be compiled. {advice}')
def _jump_out(emitter,site,error):
	a=emitter.builder
	for(b,c)in((kinds.SITE,site),(kinds.ERROR,error)):a.store(c,a.inttoptr(a.add(emitter.state,WORD(8*b)),WORD.as_pointer()))
	emitter.external('_longjmp',VOID,a.add(emitter.state,WORD(8*kinds.JUMP)),ir.IntType(32)(1));a.unreachable()
def each_member(count):
	def decorate(operation):
		@wraps(operation)
		def dispatch(emitter,*operands,**options):
			b=[len(kinds.members(f.kind))==1 for f in operands[:count]]
			if all(b):return operation(emitter,*operands,**options)
			a=b.index(False);c,d,e=operands[:a],operands[a],operands[a+1:];return emitter.split(d,lambda member:dispatch(emitter,*c,member,*e,**options))
		return dispatch
	return decorate
def identity(emitter,value):return value
def refuse(emitter,*operands,why):raise Obstacle(why)
""")
__bundle__.add('contestkit._compiler.numbers', 'contestkit/_compiler/numbers.py', r"""
from __future__ import annotations
from typing import Any
from llvmlite import ir
from.._native.kinds import BOOL,FLOAT,INT,WIDE,Numeric
from.emitter import BIT,DEAD,DOUBLE,LONG,WORD,Emitter,Val,boolean,each_member,integer,real
from.obstacles import Obstacle
SIGNS={'eq':'==','ne':'!=','lt':'<','le':'<=','gt':'>','ge':'>='}
_BITWISE={'and':'and_','or':'or_','xor':'xor'}
_TOO_LARGE='the integer does not fit 64 signed bits'
_EXACT=1<<53
def is_number(value):return value.kind in(INT,FLOAT,BOOL,WIDE)or isinstance(value.kind,Numeric)
def plain(emitter,value):
	if value.kind!=WIDE:return Val(value.kind.base,value.parts)if isinstance(value.kind,Numeric)else value
	if isinstance(value.known,int):raise Obstacle(f'{value.known} is beyond 64 signed bits. Use a smaller one, such as 10**18 or a mask of 63 bits.')
	a=emitter.builder.trunc(value.word,WORD);emitter.check(emitter.compare('!=',emitter.builder.sext(a,LONG),value.word),OverflowError,_TOO_LARGE,'overflow');return integer(a)
def narrowed(emitter,value):return plain(emitter,value)if value.kind==WIDE else value
@each_member(1)
def index(emitter,value):
	a=plain(emitter,value)
	if value.kind==BOOL:return integer(emitter.builder.zext(value.word,WORD))
	if a.kind==INT:return a
	return mistyped(emitter,'an integer',value)
@each_member(1)
def to_float(emitter,value):
	value=plain(emitter,value)
	if value.kind in(INT,BOOL):return real(emitter.builder.sitofp(index(emitter,value).word,DOUBLE))
	return value if value.kind==FLOAT else mistyped(emitter,'a number',value)
@each_member(1)
def to_int(emitter,value):
	value,a=plain(emitter,value),emitter.builder
	if value.kind!=FLOAT:return index(emitter,value)
	b=a.fcmp_unordered('>=',emitter.external('llvm.fabs.f64',DOUBLE,value.word),DOUBLE(2.**63))
	with a.if_then(b,likely=False):emitter.check(a.fcmp_unordered('uno',value.word,value.word),ValueError,'NaN is no integer','domain');emitter.check(BIT(1),OverflowError,_TOO_LARGE,'overflow')
	return integer(a.fptosi(value.word,WORD))
def mistyped(emitter,wanted,value):
	if not is_number(value)and emitter.label(value)not in('NoneType','tuple','list','str'):raise emitter.cannot('Using {} as '+wanted,value)
	return emitter.fail(TypeError,f'{wanted} is needed, not {emitter.label(value)}')
def is_nonzero(emitter,value):
	value=plain(emitter,value)
	if value.kind==FLOAT:return boolean(emitter.builder.fcmp_unordered('!=',value.word,DOUBLE(0)))
	return boolean(emitter.compare('!=',value.word,0))if value.kind==INT else value
def compare(emitter,left,right,name):
	a,d=emitter.builder,SIGNS[name];left,right=plain(emitter,left),plain(emitter,right)
	if FLOAT not in(left.kind,right.kind):return boolean(emitter.compare(d,index(emitter,left).word,index(emitter,right).word))
	b,e=to_float(emitter,left).word,to_float(emitter,right).word;f=boolean((a.fcmp_unordered if name=='ne'else a.fcmp_ordered)(d,b,e));c=left if left.kind==INT else right
	if c.kind!=INT or isinstance(c.known,int)and abs(c.known)<=_EXACT:return f
	def exact():e=a.fcmp_ordered('==',b,DOUBLE(2.**63));g=a.sext(a.fptosi(a.select(e,DOUBLE(0),b),WORD),LONG);h=a.select(e,LONG(1<<63),g);i=(a.sext(f.word,LONG)if f is c else h for f in(left,right));return boolean(emitter.compare(d,*i))
	return emitter.branch(a.fcmp_ordered('==',b,e),exact,lambda:f)
def unary(emitter,value,name):
	value,a=plain(emitter,value),emitter.builder
	if value.kind==FLOAT and name!='invert':
		if name=='abs':return real(emitter.external('llvm.fabs.f64',DOUBLE,value.word))
		return real(a.fneg(value.word))if name=='neg'else value
	value=index(emitter,value)
	if name=='pos'or value is DEAD:return value
	if name=='invert':return integer(a.not_(value.word))
	b=_checked(emitter,'sub',WORD(0),value.word);return integer(b if name=='neg'else a.select(emitter.compare('<',value.word,0),b,value.word))
def binary(emitter,left,right,name,wide=False):
	d,a=emitter.builder,(left.kind,right.kind)
	if name in _BITWISE and a==(BOOL,BOOL):return boolean(getattr(d,_BITWISE[name])(left.word,right.word))
	g=name=='mod'or name=='and'and not any(f.kind==WIDE and isinstance(f.known,int)for f in(left,right))
	if not(wide or g):left,right=plain(emitter,left),plain(emitter,right);a=left.kind,right.kind
	if FLOAT not in a and(WIDE in a or wide and name not in _BITWISE)and name in _WIDE:e=_WIDE[name](emitter,left,right,name);return e if wide else plain(emitter,e)
	left,right=plain(emitter,left),plain(emitter,right)
	if name=='pow':h=isinstance(right.known,int)and right.known>=0;i='float_power'if FLOAT in a else'natural_power'if h else'power';return emitter.program.helper(emitter,i,left,right)
	if FLOAT in a:return _floats(emitter,to_float(emitter,left),to_float(emitter,right),name)
	c,b=index(emitter,left).word,index(emitter,right).word
	if name in _BITWISE:return integer(getattr(d,_BITWISE[name])(c,b))
	if name in('lshift','rshift'):return integer(_shift(emitter,c,b,name))
	if name in('add','sub','mul'):return integer(_checked(emitter,name,c,b))
	if name=='matmul':return emitter.fail(TypeError,'numbers have no `@`')
	emitter.check(emitter.compare('==',b,0),ZeroDivisionError,'division by zero','division');return _quotient(emitter,c,b)if name=='truediv'else _floor(emitter,c,b,name)
def _floats(emitter,left,right,name):
	a=emitter.builder
	if name in('add','sub','mul'):return real(getattr(a,f'f{name}')(left.word,right.word))
	if name not in('truediv','floordiv','mod'):return emitter.fail(TypeError,'this operator takes no float')
	emitter.check(a.fcmp_ordered('==',right.word,DOUBLE(0)),ZeroDivisionError,'division by zero','division')
	if name=='truediv':return real(a.fdiv(left.word,right.word))
	return emitter.program.helper(emitter,'float_divmod',left,right).items[name=='mod']
def _checked(emitter,name,first,second):
	a=emitter.builder
	if not emitter.checks('overflow'):return getattr(a,name)(first,second)
	b=getattr(a,f's{name}_with_overflow')(first,second);emitter.check(a.extract_value(b,1),OverflowError,_TOO_LARGE);return a.extract_value(b,0)
def _shift(emitter,word,count,name):
	a,b=emitter.builder,word.type.width-1;emitter.check(emitter.compare('<',count,0),ValueError,'negative shift count','shift');d=emitter.compare('>',count,b)if emitter.checks('shift')else BIT(0);c=a.zext(a.select(d,WORD(b),a.and_(count,WORD(b))),word.type)
	if name=='rshift':return a.ashr(word,c)
	e=a.select(d,word.type(0),a.shl(word,c));emitter.check(emitter.compare('!=',a.ashr(e,c),word),OverflowError,_TOO_LARGE,'overflow');return e
def _floor(emitter,first,second,name):
	a=emitter.builder
	def divided():
		if isinstance(second,ir.Constant)and second.constant>0 and not second.constant&second.constant-1:e=a.and_(first,first.type(second.constant-1));f=a.ashr(first,first.type(second.constant.bit_length()-1));return integer(a.trunc(e if name=='mod'else f,WORD))
		b=a.sext(second,first.type);c=a.srem(first,b);d=a.and_(emitter.compare('!=',c,0),emitter.compare('<',a.xor(c,b),0))
		if name=='mod':return integer(a.trunc(a.select(d,a.add(c,b),c),WORD))
		return integer(a.sub(a.sdiv(first,b),a.zext(d,WORD)))
	def negated():return integer(0 if name=='mod'else _checked(emitter,'sub',WORD(0),first))
	return emitter.branch(emitter.compare('==',second,-1),negated,divided)
def _quotient(emitter,first,second):
	a=emitter.builder;e=a.fdiv(a.sitofp(first,DOUBLE),a.sitofp(second,DOUBLE))
	def exact():f,b=(a.select(emitter.compare('<',d,0),a.neg(d),d)for d in(first,second));g=a.add(a.ctlz(a.or_(f,WORD(1)),BIT(0)),WORD(63));h,b=a.shl(a.zext(f,LONG),a.zext(g,LONG)),a.zext(b,LONG);i=a.zext(emitter.compare('!=',a.urem(h,b),0),LONG);c=a.uitofp(a.or_(a.udiv(h,b),i),DOUBLE);c=emitter.external('ldexp',DOUBLE,c,a.trunc(a.neg(g),ir.IntType(32)));return real(emitter.external('llvm.copysign.f64',DOUBLE,c,e))
	b=a.or_(a.add(first,WORD(_EXACT)),a.add(second,WORD(_EXACT)));return emitter.branch(a.icmp_unsigned('<',b,WORD(2*_EXACT)),lambda:real(e),exact)
def _long(emitter,value):return value.word if value.kind==WIDE else emitter.builder.sext(index(emitter,value).word,LONG)
def _wide_sum(emitter,left,right,name):
	a,b=_long(emitter,left),_long(emitter,right)
	if name in _BITWISE or WIDE not in(left.kind,right.kind):return Val(WIDE,(getattr(emitter.builder,_BITWISE.get(name,name))(a,b),))
	return Val(WIDE,(_checked(emitter,name,a,b),))
def _wide_product(emitter,left,right,name):
	if name=='lshift':return Val(WIDE,(_shift(emitter,_long(emitter,left),index(emitter,right).word,name),))
	b=(a if isinstance(a.known,int)and a.known>>64==0 else plain(emitter,a)for a in(left,right));return Val(WIDE,(emitter.builder.mul(*(_long(emitter,c)for c in b)),))
def _wide_rest(emitter,left,right,name):c,a,b=emitter.builder,_long(emitter,left),index(emitter,right).word;emitter.check(emitter.compare('==',b,0),ZeroDivisionError,'division by zero','division');d=c.trunc(a,WORD);e=emitter.compare('==',c.sext(d,LONG),a);return emitter.branch(e,lambda:_floor(emitter,d,b,name),lambda:_floor(emitter,a,b,name))
_WIDE={**dict.fromkeys(('add','sub',*_BITWISE),_wide_sum),**dict.fromkeys(('mul','lshift'),_wide_product),'mod':_wide_rest}
""")
__bundle__.add('contestkit._compiler.containers', 'contestkit/_compiler/containers.py', r"""
from __future__ import annotations
from functools import lru_cache,partial
from.._native import kinds
from.._native.kinds import CODES,NEVER,NONE,TEXT,Either,Kind,Record,Ref
from.._native.values import MISSING
from.import arrays,numbers
from.emitter import BIT,DEAD,NO_VALUE,WORD,Emitter,Val,each_member,integer,is_fixed,packed
from.obstacles import Obstacle
from.operators import special
_DEEPEST=6
@lru_cache(None)
def _depth(kind):a=isinstance(kind,Record)and kind.label.startswith(('tuple','local'));return a+max(map(_depth,kind[-1]),default=0)if isinstance(kind,(Record,Either))else 0
def record(emitter,*items,label):
	if max((_depth(a.kind)for a in items),default=0)>(_DEEPEST if emitter.is_users else 8*_DEEPEST):raise Obstacle('These tuples or functions nest without end. For a chain, use objects of a small class.')
	return packed(label,[numbers.narrowed(emitter,b)for b in items])
@each_member(1)
def part(emitter,whole,index):return whole.items[index]
def display(emitter,*items,label,stars=()):
	if label=='tuple'and not stars:return record(emitter,*items,label=label)
	a=emitter.program.make(emitter,label);special(emitter,'_create',a)
	for(c,b)in enumerate(record(emitter,*items,label=label).items):
		if label=='dict'and b.kind!=NEVER:set_item(emitter,a,*b.items)
		else:special(emitter,'_add_all'if c in stars else'_add',a,b)
	return a
def is_sequence(emitter,value):return value.kind==TEXT or emitter.label(value)in kinds.SEQUENCES
@each_member(1)
def length(emitter,owner):
	if is_fixed(owner):return integer(len(owner.items))
	if owner.kind==TEXT:return emitter.branch(_is_one(emitter,owner),lambda:integer(1),partial(length,emitter,_codes(owner)))
	if is_sequence(emitter,owner):return integer(emitter.program.heap.header(emitter,owner,kinds.LENGTH))
	if arrays.is_array(emitter,owner)and arrays.shape_of(owner):return arrays.shape_of(owner)[0]
	a=special(emitter,'__len__',owner)
	if not a:return _lacks(emitter,owner,'`len` of {}')
	if(a:=numbers.index(emitter,a)).parts:emitter.check(emitter.compare('<',a.word,0),ValueError,'__len__() should return >= 0')
	return a
@each_member(2)
def item(emitter,owner,index):
	if is_fixed(owner):return emitter.choose(index.word,[partial(lambda each:each,a)for a in owner.items or[DEAD]])
	if owner.kind!=TEXT:return emitter.program.heap.get_item(emitter,owner,index.word)
	return emitter.branch(_is_one(emitter,owner),lambda:owner,lambda:character(emitter,item(emitter,_codes(owner),index)))
def character(emitter,code):return Val(TEXT,(emitter.builder.or_(emitter.builder.shl(code.word,WORD(1)),WORD(1)),))
@each_member(3)
def get_item(emitter,owner,key):
	if arrays.is_array(emitter,owner):return arrays.get(emitter,owner,key)
	if not is_sequence(emitter,owner):return special(emitter,'__getitem__',owner,key)or _lacks(emitter,owner,'Indexing {}')
	if is_fixed(owner)and isinstance(key.known,int)and-len(owner.items)<=key.known<len(owner.items):return owner.items[key.known]
	return item(emitter,owner,place(emitter,owner,key))
@each_member(2)
def set_item(emitter,owner,key,value):
	value=numbers.narrowed(emitter,value)
	if arrays.is_array(emitter,owner):return arrays.put(emitter,owner,key,value)
	if emitter.label(owner)not in('list','deque','bytearray'):return special(emitter,'__setitem__',owner,key,value)or _lacks(emitter,owner,'Setting an item of {}')
	value=as_item(emitter,owner,value)
	if(a:=place(emitter,owner,key)).parts:emitter.program.heap.set_item(emitter,owner,a.word,value)
	return NO_VALUE
def as_item(emitter,owner,value):
	if emitter.label(owner).startswith('byte')and(value:=numbers.index(emitter,value)).parts:emitter.check(emitter.builder.icmp_unsigned('>',value.word,WORD(255)),ValueError,'byte must be in range(0, 256)','domain')
	return value
def place(emitter,owner,key):
	a=numbers.index(emitter,key)
	if not a.parts:return DEAD
	return integer(arrays.position(emitter,a.word,length(emitter,owner).word,emitter.label(owner)))
@each_member(1)
def delete_item(emitter,owner,key):return special(emitter,'__delitem__',owner,key)or _lacks(emitter,owner,'Deleting an item of {}')
@each_member(1)
def get_slice(emitter,owner,*bounds):
	if is_fixed(owner)and all(a.known is None or type(a.known)is int for a in bounds)and bounds[2].known!=0:return packed('tuple',owner.items[slice(*(b.known for b in bounds))])
	return special(emitter,'_get_slice',owner,*bounds)or _lacks(emitter,owner,'Slicing {}')
@each_member(1)
def set_slice(emitter,owner,*operands):return special(emitter,'_set_slice',owner,*operands)or _lacks(emitter,owner,'Setting a slice of {}')
@each_member(1)
def delete_slice(emitter,owner,*bounds):return special(emitter,'_delete_slice',owner,*bounds)or _lacks(emitter,owner,'Deleting a slice of {}')
@each_member(1)
def unpack(emitter,value,count,error=ValueError):
	a=f'wrong number of values to unpack (expected {count})'
	if is_fixed(value):return value if len(value.items)==count else emitter.fail(error,a)
	if not is_sequence(emitter,value):return unpack(emitter,emitter.program.helper(emitter,'listed',value),count=count,error=error)
	emitter.check(emitter.compare('!=',length(emitter,value).word,count),error,a);return packed('tuple',[item(emitter,value,integer(b))for b in range(count)])
def around_a_star(emitter,value,before,after):
	if(a:=emitter.program.helper(emitter,'listed',value)).kind==NEVER:return DEAD
	b=length(emitter,a).word;emitter.check(emitter.compare('<',b,before+after),ValueError,'not enough values to unpack');c=[integer(emitter.builder.sub(b,WORD(f)))for f in range(after,-1,-1)];e=get_slice(emitter,a,integer(before),c[0],NO_VALUE);d=[item(emitter,a,g)for g in(*map(integer,range(before)),*c[:-1])];return packed('tuple',[*d[:before],e,*d[before:]])
def iteration(emitter,name,source,*cursor):
	def step(member):return special(emitter,name,member,*cursor)or _lacks(emitter,member,'Iterating over {}')
	return emitter.split(source,step)
def _lacks(emitter,owner,what):
	a=what.startswith(('Setting','Deleting'))and emitter.label(owner)in('tuple','str','bytes')
	if owner.kind==NONE or numbers.is_number(owner)or a:return emitter.misuse(TypeError,f"'{emitter.label(owner)}' object does not support this",owner)
	raise emitter.cannot(what,owner)
def _is_one(emitter,text):return emitter.builder.trunc(text.word,BIT)
def _codes(text):return Val(Ref(CODES),text.parts,MISSING)
""")
__bundle__.add('contestkit._compiler.operators', 'contestkit/_compiler/operators.py', r"""
from __future__ import annotations
import operator
from functools import partial
from typing import Any
from llvmlite import ir
from.._native.kinds import BOOL,FLOAT,NONE,TEXT,Foreign,Numeric,Opaque,Ref
from.._native.twins import SETS,TABLES
from.._native.values import CONTAINERS
from.import arrays,numbers
from.emitter import BIT,DEAD,WORD,Emitter,Val,boolean,each_member,is_fixed
from.obstacles import Obstacle
_MIRRORS={'eq':'eq','ne':'ne','lt':'gt','le':'ge','gt':'lt','ge':'le'}
_GROUPS={**{a:a for a in('list','tuple','deque','str','NoneType')},**dict.fromkeys(('bytes','bytearray'),'bytes'),**dict.fromkeys(SETS,'set'),**dict.fromkeys(TABLES,'dict')}
_TYPES=int,float,bool,type(None),str,*CONTAINERS
_EXAMPLES={a.__name__:a for a in _TYPES}
def special(emitter,name,owner,*operands):a=emitter.program.method(emitter,owner,name);return a and emitter.program.call(emitter,a,owner,*operands)
def truth(emitter,value):a=_truth(emitter,value);return a if a.parts else boolean(False)
@each_member(1)
def _truth(emitter,value):
	if numbers.is_number(value):return numbers.is_nonzero(emitter,value)
	if isinstance(value.kind,Foreign)and value.parts:return boolean(any_bit(emitter,value.word))
	if isinstance(value.kind,Opaque)or arrays.is_array(emitter,value):raise emitter.cannot('Testing {}',value,advice='Test its length.')
	a=special(emitter,'__bool__',value)or special(emitter,'__len__',value);return _truth(emitter,a)if a else boolean(value.kind!=NONE)
def any_bit(emitter,vector):a,b=emitter.builder,vector.type;c=a.bitcast(a.icmp_unsigned('!=',vector,b(None)),ir.IntType(b.count));return emitter.compare('!=',c,0)
def negation(emitter,value):return boolean(emitter.builder.not_(truth(emitter,value).word))
@each_member(1)
def unary(emitter,value,name):
	if isinstance(value.kind,Numeric):return arrays.arithmetic(emitter,name,value)
	if numbers.is_number(value):return numbers.unary(emitter,value,name)
	return special(emitter,f'__{name}__',value)or numbers.mistyped(emitter,'a number',value)
@each_member(2)
def binary(emitter,left,right,name,wide=False,in_place=False):
	if numbers.is_number(left)and numbers.is_number(right):
		if isinstance(left.kind,Numeric)or isinstance(right.kind,Numeric):return arrays.arithmetic(emitter,name,left,right)
		return numbers.binary(emitter,left,right,name,wide)
	left,right=(b if isinstance(b.kind,Numeric)else numbers.plain(emitter,b)for b in(left,right))
	if name=='add'and is_fixed(left)and is_fixed(right)and not emitter.is_users:return emitter.program.record(emitter,*left.items,*right.items,label='tuple')
	if _is_unsupported(emitter,f'i{name}'if in_place else name,left,right):c=()if NONE in(left.kind,right.kind)else(left,right);return emitter.misuse(TypeError,'unsupported operand types',*c)
	_refuse_a_subclass(emitter,left,right,f'__r{name}__');a=special(emitter,f'__i{name}__',left,right)if in_place else None
	if not a and(_GROUPS.get(emitter.label(left))==_group(emitter,right)or name=='mul'or _is_object(emitter,left)):a=special(emitter,f'__{name}__',left,right)
	a=a or special(emitter,f'__r{name}__',right,left)
	if a is None:raise emitter.cannot('This operator on {} and {}',left,right)
	return a
@each_member(2)
def compare(emitter,left,right,name):
	b,e=emitter.builder,name not in('eq','ne')
	if numbers.is_number(left)and numbers.is_number(right):
		if isinstance(left.kind,Numeric)or isinstance(right.kind,Numeric):return arrays.arithmetic(emitter,name,left,right)
		return numbers.compare(emitter,left,right,name)
	if is_fixed(left)and is_fixed(right):return _lexical(emitter,left.items,right.items,name)
	if name=='ne'and not any(emitter.program.method(emitter,k,'__ne__')for k in(left,right)):c=compare(emitter,left,right,name='eq');return c if c is DEAD else negation(emitter,c)
	if isinstance(left.kind,Foreign)and left.kind==right.kind and left.parts and name=='eq':return boolean(b.not_(any_bit(emitter,b.xor(left.word,right.word))))
	if left.kind==right.kind==TEXT and name=='eq':f=b.not_(b.trunc(b.or_(left.word,right.word),BIT));g=boolean(emitter.compare('==',left.word,right.word));return emitter.branch(f,lambda:special(emitter,'__eq__',left,right)or DEAD,lambda:g)
	_refuse_a_subclass(emitter,left,right,f'__{_MIRRORS[name]}__');a=_group(emitter,left),_group(emitter,right)
	if{type(left.kind),type(right.kind)}&{Numeric}and{'list','tuple','deque'}&set(a):raise emitter.cannot('Comparing {} with {}',left,right)
	for(d,h,i)in((left,right,name),(right,left,_MIRRORS[name])):
		if(_is_object(emitter,d)or a[0]==a[1])and(j:=special(emitter,f'__{i}__',d,h)):return j
	if not all(a)or a[0]==a[1]and a[0]not in('object','NoneType'):raise emitter.cannot('Comparing {} with {}',left,right)
	if e:return emitter.fail(TypeError,f'`{numbers.SIGNS[name]}` is not supported between these types')
	return same(emitter,left,right)if a[0]==a[1]else boolean(False)
@each_member(2)
def same(emitter,left,right):
	if isinstance(left.kind,Opaque)!=isinstance(right.kind,Opaque)and NONE not in(left.kind,right.kind):raise emitter.cannot('`is` on {} and {}',left,right)
	if emitter.label(left)!=emitter.label(right):return boolean(False)
	if left.kind==BOOL or isinstance(left.kind,Ref)and isinstance(right.kind,Ref):return boolean(emitter.compare('==',left.word,right.word))
	if left.parts:raise Obstacle('`is` on numbers, strings, tuples or functions depends on the interpreter. Use `==`.')
	return boolean(True)
@each_member(2)
def among(emitter,item,container):
	if is_fixed(container):
		def within(items):
			if not items:return boolean(False)
			return emitter.branch(equal(emitter,items[0],item).word,lambda:boolean(True),partial(within,items[1:]))
		return within(container.items)
	a=special(emitter,'__contains__',container,item);return truth(emitter,a or emitter.program.helper(emitter,'contains',container,item))
@each_member(2)
def _equal(emitter,left,right):
	def by_value():return truth(emitter,compare(emitter,left,right,name='eq'))
	if FLOAT==numbers.plain(emitter,left).kind==numbers.plain(emitter,right).kind:b=emitter.builder.and_(*(emitter.builder.fcmp_unordered('uno',a.word,a.word)for a in(left,right)));emitter.check(b,OverflowError,'Python tells NaNs apart by their address, which a kernel does not know')
	if _is_object(emitter,left)and _is_object(emitter,right):return emitter.branch(same(emitter,left,right).word,lambda:boolean(True),by_value)
	return by_value()
def equal(emitter,left,right):return truth(emitter,_equal(emitter,left,right))
def _refuse_a_subclass(emitter,left,right,mirror):
	if _is_object(emitter,left)and _is_object(emitter,right):
		b,a=(emitter.program.specimen.survey.class_of(emitter.label(c))or object for c in(left,right))
		if issubclass(a,b)and getattr(a,mirror,None)is not getattr(b,mirror,None):raise Obstacle(f'`{a.__name__}.{mirror}` overrides an operator of its base. Call it by its name.')
def _is_unsupported(emitter,name,*operands):
	a=[_EXAMPLES.get(emitter.label(d))for d in operands]
	if None in a or name.endswith('mod')and _group(emitter,operands[0])in('str','bytes'):return False
	try:getattr(operator,f'__{name}__')(*(b()for b in a if b))
	except Exception as c:return isinstance(c,TypeError)
	return False
def _lexical(emitter,left,right,name):
	if not(left and right):return boolean(emitter.compare(numbers.SIGNS[name],WORD(len(left)),len(right)))
	def decided():return boolean(name=='ne')if name in('eq','ne')else compare(emitter,left[0],right[0],name=name)
	return emitter.branch(equal(emitter,left[0],right[0]).word,partial(_lexical,emitter,left[1:],right[1:],name),decided)
def _is_object(emitter,value):return emitter.label(value).startswith('object ')
def _group(emitter,value):
	if numbers.is_number(value):return'number'
	return'object'if _is_object(emitter,value)else _GROUPS.get(emitter.label(value),'')
""")
__bundle__.add('contestkit._compiler.arrays', 'contestkit/_compiler/arrays.py', r"""
from __future__ import annotations
import operator,sys
from typing import Any
from llvmlite import ir
from.._native.kinds import BOOL,FLOAT,INT,Numeric
from.import numbers
from.access import access
from.emitter import BYTE,DEAD,DOUBLE,WORD,Emitter,Val,each_member,integer,packed,real
from.obstacles import Obstacle
from.specimen import numeric
_CONVERT='Convert with `int` or `float` first.'
def is_array(emitter,value):return emitter.label(value).startswith(('array ','row '))
def shape_of(array):a=array.items[3:];return a[:len(a)//2]
def get(emitter,array,key):return _at(emitter,array,*(key.items if emitter.label(key)=='tuple'else[key]),value=None)
def put(emitter,array,key,value):emitter.check(array.items[2].word,ValueError,'assignment destination is read-only');return _at(emitter,array,*(key.items if emitter.label(key)=='tuple'else[key]),value=value)
@each_member(33)
def _at(emitter,array,*indexes,value):
	a,c=emitter.builder,emitter.label(array).split()[1];(m,n,o),d=array.items[:3],shape_of(array);f,j,g=n.word,array.items[3+len(d):],len(indexes)
	if g>len(d):return emitter.fail(IndexError,'too many indices for array')
	for(k,p,q)in zip(indexes,d,j):
		h=numbers.plain(emitter,k)
		if h.kind==FLOAT:return emitter.fail(IndexError,"an array's index is no integer")
		if h.kind!=INT:raise emitter.cannot('Indexing an array with {}',k,advice='Use integers.')
		f=a.add(f,a.mul(position(emitter,h.word,p.word,'array'),q.word))
	if g<len(d):r=[m,integer(f),o,*d[g:],*j[g:]];l=packed(f'row {c} {len(d)-g}',r);return l if value is None else emitter.program.helper(emitter,'fill_array',l,value)
	b,s=numeric(c),_bits(c);i={'float32':ir.FloatType(),'float64':DOUBLE}.get(c)or ir.IntType(s)
	if value is None:
		e=access(emitter,f,0,i,'bytes')
		if b.base==INT:e=(a.zext if c[0]=='u'else a.sext)(e,WORD);return _as(emitter,integer(e),kind=b)if c=='uint64'else Val(b,(e,))
		return Val(b,(emitter.compare('!=',e,0)if b.base==BOOL else a.fpext(e,DOUBLE),))
	if(value:=_as(emitter,value,kind=b)).parts:t={BOOL:a.zext,INT:a.trunc,FLOAT:a.fptrunc}[b.base];access(emitter,f,0,i,'bytes',t(value.word,i))
	return value
def view(emitter,array,first,count,step):b,a=emitter.builder,array.items;c=3+len(shape_of(array));a[1]=integer(b.add(a[1].word,b.mul(first.word,a[c].word)));a[3],a[c]=count,integer(b.mul(step.word,a[c].word));return packed(f'row {emitter.label(array).partition(" ")[2]}',a)
def zero_of_sum(emitter,array):
	a=emitter.label(array).split()[1]
	if a[0]=='f':raise Obstacle('NumPy adds floats in an order of its own. Use the builtin `sum`.')
	return Val(numeric('uint64'if a[0]=='u'else'int64'),(WORD(0),))
def position(emitter,index,length,what):
	a,d=emitter.builder,emitter.builder.block;e=a.icmp_unsigned('>=',index,length)if emitter.checks('index')else emitter.compare('<',index,0)
	with a.if_then(e,likely=False):c=a.add(index,length);emitter.check(a.icmp_unsigned('>=',c,length),IndexError,f'{what} index out of range','index');f=a.block
	b=a.phi(WORD);b.add_incoming(index,d);b.add_incoming(c,f);return b
def arithmetic(emitter,name,*operands):
	d,e=emitter.builder,name in numbers.SIGNS;operands=tuple(h if isinstance(h.kind,Numeric)else numbers.plain(emitter,h)for h in operands)
	try:f=getattr(operator,'__add__'if e else f'__{name}__')(*map(_example,operands))
	except TypeError:return emitter.fail(TypeError,'NumPy has no such operation')
	if not hasattr(f,'dtype')or str(f.dtype)=='float16':raise emitter.cannot("This operation on a scalar of NumPy's",advice=_CONVERT)
	a,c=numeric(str(f.dtype)),operands[-1];j=a.dtype=='float32'and name in('floordiv','mod','pow')
	if j or name=='pow'and not(type(c.known)is int and c.known>=0):raise emitter.cannot("This operation on a scalar of NumPy's",advice=_CONVERT)
	k=e and all(numbers.plain(emitter,m).kind!=FLOAT for m in operands);b=[numbers.plain(emitter,i if k else _as(emitter,i,kind=a))for i in operands]
	if e:return Val(numeric('bool'),numbers.compare(emitter,b[0],b[1],name).parts)
	if len(b)==1:
		if a.base==BOOL:return Val(a,(d.not_(c.word)if name=='invert'else c.word,))
		g=numbers.unary(emitter,b[0],name)
		if name=='invert'and a.dtype[0]=='u'and a.dtype!='uint64':g=integer(d.and_(g.word,WORD((1<<_bits(a.dtype))-1)))
		return _as(emitter,g,kind=a)
	if name=='truediv':return _as(emitter,real(d.fdiv(b[0].word,b[1].word)),kind=a)
	if name in('floordiv','mod','lshift','rshift'):l=numbers.compare(emitter,b[1],integer(0),'lt'if'shift'in name else'eq');emitter.check(l.word,OverflowError,'NumPy would make up a result here')
	return _as(emitter,numbers.binary(emitter,b[0],c if name=='pow'else b[1],name),kind=a)
def _example(value):
	if isinstance(value.kind,Numeric):return sys.modules['numpy'].dtype(value.kind.dtype).type(1)
	return{INT:1,FLOAT:1.,BOOL:True}[value.kind]
def _bits(dtype):return BYTE.width if dtype=='bool'else int(dtype.lstrip('uintfloa'))
@each_member(1)
def _as(emitter,value,kind):
	b=emitter.builder
	if not numbers.is_number(value):
		if emitter.label(value)=='NoneType'and kind.base==INT:return emitter.fail(TypeError,'an integer is needed, not None')
		raise emitter.cannot('Putting {} into an array',value,advice='Put in one number at a time.')
	d={BOOL:numbers.is_nonzero,INT:numbers.to_int,FLOAT:numbers.to_float}[kind.base]
	if(value:=d(emitter,value))is DEAD:return value
	a=value.word
	if kind.dtype=='float32':a=b.fpext(b.fptrunc(a,ir.FloatType()),DOUBLE)
	elif kind.base==INT and kind.dtype!='int64':e=b.trunc(a,ir.IntType(min(_bits(kind.dtype),63)));c=(b.zext if kind.dtype[0]=='u'else b.sext)(e,WORD);emitter.check(emitter.compare('!=',c,a),OverflowError,f'the integer does not fit {kind.dtype}','overflow');a=a if kind.dtype=='uint64'else c
	return Val(kind,(a,))
""")
__bundle__.add('contestkit._compiler.access', 'contestkit/_compiler/access.py', r"""
from __future__ import annotations
from contestkit._compiler.emitter import BIT,POINTER,WORD
def access(emitter,address,offset,leaf,region,value=None):
	a=emitter.builder
	if not emitter.is_final:return leaf(None)
	e=WORD if leaf is BIT else leaf;f=a.gep(a.inttoptr(address,POINTER)if address.type==WORD else address,[WORD(offset)]);c,d=a.bitcast(f,e.as_pointer()),1 if region=='bytes'else 8
	if value is None:b=a.load(c,align=d)
	else:b=a.store(a.zext(value,WORD)if leaf is BIT else value,c,align=d)
	b.set_metadata('tbaa',_tag(a.module,region));return a.trunc(b,BIT)if leaf is BIT and value is None else b
def _tag(module,region):a=module.add_metadata;b=a([region,a(['kernel']),WORD(0)]);return a([b,b,WORD(0)])
""")
__bundle__.add('contestkit._compiler.calls', 'contestkit/_compiler/calls.py', r"""
from __future__ import annotations
import inspect
from typing import TYPE_CHECKING,Any
from.._native import kinds
from.._native.kinds import NEVER,Foreign,Record
from.._native.values import builtin
from.import attributes,classes,numbers
from.containers import record,unpack
from.emitter import DEAD,NO_VALUE,Emitter,Val,each_member,is_fixed,packed
from.obstacles import Obstacle
from.scopes import Scope
class Primitive:
	def __init__(self,operation):self.operation=operation
	def __call__(self,*arguments,**keywords):raise TypeError('the runtime is only ever compiled')
def takes_closure(scope):return bool(scope.captured or scope.own_name)
@each_member(1)
def call(emitter,callee,*operands,keywords=(),stars=(),is_kept=False):
	if stars:
		a,d=stars[-1],operands[stars[-1]]
		def spread(items):
			if not is_fixed(items):
				b=_arity(emitter,callee)-len(operands)+1
				if b<0 or stars[1:]:raise emitter.cannot('`*` before {} in this call',items,advice='Pass each item, or the whole.')
				if(items:=unpack(emitter,items,count=b,error=TypeError)).kind==NEVER:return DEAD
			c=*operands[:a],*items.items,*operands[a+1:];return call(emitter,callee,*c,keywords=keywords,stars=stars[:-1],is_kept=is_kept)
		return emitter.split(d,spread)
	operands=tuple(numbers.narrowed(emitter,e)for e in operands);b=len(operands)-len(keywords);c=_call(emitter,callee,list(operands[:b]),dict(zip(keywords,operands[b:])));return kept(emitter,c)if is_kept else c
def kept(emitter,value):
	if emitter.is_users and _has_iterator(emitter,value):raise Obstacle('An iterator can only be used where it is made. Make a list of it.')
	return value
@each_member(1)
def throw(emitter,cls,*computed,message):
	a,e,c=emitter.label(cls).partition(' ');b=builtin(c)if a=='builtin'else emitter.program.specimen.survey.scopes.get(c);d=isinstance(b,type)and issubclass(b,Exception)and a in('builtin','class')
	if not d or inspect.isfunction(attributes.class_member(b,'__init__'))or a=='builtin'and b.__module__!='builtins':raise emitter.cannot('Raising {}',cls,advice='Raise an exception without a constructor of its own.')
	if computed and a=='class':raise Obstacle('An exception cannot carry values out of a kernel. Keep them in an attribute.')
	return emitter.fail(b.__name__ if a=='builtin'else c,message)
def _call(emitter,callee,given,named):
	a,d=emitter.program,emitter.label(callee);c,l,e=d.partition(' ')
	if c=='method':h,i=callee.items;return emitter.split(h,lambda each:_call(emitter,each,[i,*given],named))
	if c=='nothing':return NO_VALUE
	if c=='attribute':
		def of(owner):
			if not(b:=a.method(emitter,owner,e)):raise emitter.cannot('`{}.'+e+'`',owner)
			return _call(emitter,b,[owner,*given],named)
		return emitter.split(callee.items[0],of)
	if c in('function','local','helper'):return _function(emitter,callee,given,named)
	g=any(k.kind==NEVER for k in(*given,*named.values()))
	if c=='class':return DEAD if g else classes.construct(emitter,e,given,named)
	if c in('builtin','static'):
		b=a.meaning(d)
		if isinstance(b,Primitive):return _written(emitter,b.operation,given,named)
		if isinstance(b,str):f=a.make(emitter,b);return DEAD if _call(emitter,a.method(emitter,f,'_create'),[f,*given],named)is DEAD else f
		if isinstance(b,type):return DEAD if g else record(emitter,*given,label=a.label_of_records(b))
		return _call(emitter,a.constant(emitter,b),given,named)
	if isinstance(callee.kind,Foreign)and not callee.parts:return _written(emitter,a.specimen.survey.examples[d].instructions(),given,named)
	if(j:=a.method(emitter,callee,'__call__')):return _call(emitter,j,[callee,*given],named)
	return numbers.mistyped(emitter,'a function',callee)
def _arity(emitter,callee):
	b=emitter.label(callee).partition(' ')[0]
	if b=='method':return _arity(emitter,callee.items[0])-1
	a=emitter.program.function(emitter.label(callee)).scope.node if b in('function','local')else None;return len(a.parameters())if a and not(a.defaults or a.arguments.vararg)else-1
def _written(emitter,operation,given,named):_bound(inspect.signature(operation),'',[emitter,*given],named);a=any(b.kind==NEVER for b in(*given,*named.values()));return DEAD if a else operation(emitter,*given,**named)
def _function(emitter,callee,given,named):
	c=emitter.program.function(emitter.label(callee));f,d=c.scope,[];i=iter(callee.items[1+len(f.captured):]if c.defaults is None else[emitter.program.constant(emitter,p)for p in c.defaults]);b,a=f.node.arguments,inspect.Parameter;j=[*b.posonlyargs,*b.args]
	for(k,e)in enumerate(j):m=next(i)if k>=len(j)-len(b.defaults)else a.empty;n=a.POSITIONAL_ONLY if e in b.posonlyargs else a.POSITIONAL_OR_KEYWORD;d.append(a(e.arg if e.arg.isidentifier()else'item',n,default=m))
	d+=[a(b.vararg.arg,a.VAR_POSITIONAL)]if b.vararg else[]
	for(e,o)in zip(b.kwonlyargs,b.kw_defaults):d.append(a(e.arg,a.KEYWORD_ONLY,default=next(i)if o else a.empty))
	d+=[a('_',a.VAR_KEYWORD)]if b.kwarg else[];l=_bound(inspect.Signature(d),c.source.scope and c.source.name,given,named);l.apply_defaults();h=[g if isinstance(g,Val)else packed('tuple',g)for g in l.arguments.values()if not isinstance(g,dict)]
	if c.source.scope and not f.node.is_clause and any(_has_iterator(emitter,q)for q in h):raise Obstacle('An iterator cannot be passed to your own function. Make a list of it.')
	if any(r.kind==NEVER for r in h)and not(c.source.scope and emitter.program.obstacles):return DEAD
	return emitter.program.invoke(emitter,c,[callee]*takes_closure(f)+h)
def _bound(signature,name,given,named):
	try:return signature.bind(*given,**named)
	except TypeError as a:b=f'`{name}` does not take these arguments'if name else'This form of the call cannot be compiled';raise Obstacle(f'{b}: {a}.')from None
def _has_iterator(emitter,value):b=(emitter.program.behaviour(Val(a))for a in kinds.members(value.kind)if isinstance(a,Record));return any(c in emitter.program.iterators for c in b)
""")
__bundle__.add('contestkit._compiler.classes', 'contestkit/_compiler/classes.py', r"""
from __future__ import annotations
import ast,dataclasses,inspect
from functools import partial
from types import FunctionType
from typing import TYPE_CHECKING,Any
from.._native.kinds import UNSET
from.._native.values import MISSING,is_named_tuple,is_plain_class
from.import attributes,operators
from.containers import record
from.emitter import NO_VALUE,Emitter,Val,boolean,packed
from.obstacles import Obstacle
from.sources import definition
def construct(emitter,scope,given,named):
	b=emitter.program;a=b.specimen.survey.scopes[scope]
	if is_named_tuple(a):d=_arguments(emitter,scope,'__new__',given,named);return record(emitter,*d.values(),label=f'tuple/{scope}')if d else _mismatch(emitter,a)
	if not is_plain_class(a)or type(a).__call__ is not type.__call__ or attributes.class_member(a,'__new__')is not MISSING:raise Obstacle(f'Making a `{a.__name__}` cannot be compiled. Use a tuple, or a plain class.')
	if inspect.isabstract(a):return emitter.fail(TypeError,f'{a.__name__} is abstract')
	e=b.specimen.shape_of(a);c=b.heap.new(emitter,e);g=_set_first(a)
	for f in emitter.ledger.names(e):
		if f not in g:b.heap.set_field(emitter,c,f,Val(UNSET),is_new=True)
	if(h:=b.method(emitter,c,'__init__')):b.call(emitter,h,c,*given,*named.values(),keywords=tuple(named))
	elif given or named:return _mismatch(emitter,a)
	return c
def generated(cls,name):
	b=next((e for e in cls.__mro__ if name in vars(e)),object);d=vars(b).get(name)
	if not(dataclasses.is_dataclass(b)and isinstance(d,FunctionType)and d.__code__.co_filename=='<string>'):return
	c=dataclasses.fields(b)
	if name=='__init__':return partial(_initialise,c)
	if name=='__hash__':return partial(_hash,[a.name for a in c if(a.compare if a.hash is None else a.hash)])
	return partial(_compare,[f.name for f in c if f.compare],name.strip('_'))
def _initialise(fields,emitter,owner,/,*given,**named):
	c,d=emitter.program,emitter.label(owner).partition(' ')[2];e=c.specimen.survey.scopes[d]
	if(g:=_arguments(emitter,d,'__init__',list(given),named))is None:return _mismatch(emitter,e)
	if not g.keys()<={l.name for l in fields}:raise Obstacle('An `InitVar` cannot be compiled. Write the `__init__` out.')
	f,j=e.__init__.__code__,attributes.variable(emitter,d,'__init__');h=dict(zip(f.co_freevars,j.items[1:]))
	for a in fields:
		b=g.get(a.name);i=h.get(f'__dataclass_dflt_{a.name}__')or h.get(f'_dflt_{a.name}')
		if i and(b is None or'_HAS_DEFAULT_FACTORY'in emitter.label(b)):
			b=attributes.get_cell(emitter,i,is_own=False)
			if a.default_factory is not dataclasses.MISSING:k,emitter.maker=emitter.maker,(d,a.name);b,emitter.maker=c.call(emitter,b),k
		if attributes.is_code(attributes.class_member(e,a.name)):raise Obstacle(f'The field `{a.name}` is also a property or a method. Write the `__init__` out.')
		if b:c.specimen.attribute(owner.kind,a.name);c.heap.set_field(emitter,owner,a.name,b)
	if'__post_init__'in f.co_names:operators.special(emitter,'__post_init__',owner)
	return NO_VALUE
def _hash(names,emitter,owner):return emitter.program.helper(emitter,'hash',_fields(emitter,owner,names))
def _compare(names,sign,emitter,owner,other):
	if emitter.label(owner)==emitter.label(other):return operators.compare(emitter,_fields(emitter,owner,names),_fields(emitter,other,names),name=sign)
	if emitter.label(other).startswith('object '):raise emitter.cannot('Comparing {} with {}',owner,other,advice='Compare their fields.')
	return boolean(False)if sign=='eq'else emitter.fail(TypeError,'these types have no order')
def _fields(emitter,owner,names):return packed('tuple',[attributes.get(emitter,owner,name=a)for a in names])
def _arguments(emitter,scope,method,given,named):
	f,*a=inspect.signature(getattr(emitter.program.specimen.survey.scopes[scope],method)).parameters.values();c,d=attributes.variable(emitter,scope,method).items,[e.name for e in a if e.default is not f.empty];g=dict(zip(d,c[len(c)-len(d):]))
	try:h=inspect.Signature(a).bind(*given,**named).arguments
	except TypeError:return
	return{b.name:h.get(b.name)or g[b.name]for b in a}
def _mismatch(emitter,cls):return emitter.fail(TypeError,f'{cls.__name__}() does not take these arguments')
def _set_first(cls):
	if(g:=attributes.class_member(cls,'__init__'))is MISSING:return set()
	if generated(cls,'__init__'):return set(inspect.signature(g).parameters)
	a=definition(g)[0];h,b=next(iter([*a.args.posonlyargs,*a.args.args]),ast.arg('')).arg,set[str]()
	for i in a.body if isinstance(a,ast.FunctionDef)else():
		c=list(ast.walk(i));d=[e for e in c if isinstance(e,ast.Attribute)and ast.unparse(e.value)==h];j=[f for f in d if f in _targets(i)and not attributes.is_code(attributes.class_member(cls,f.attr))];m=sum(isinstance(k,ast.Name)and k.id in(h,'super')for k in c)>len(d)
		if m or any(isinstance(n,ast.Return)for n in c)or any(l.attr not in b for l in d if l not in j):break
		b.update(o.attr for o in j)
	return b
def _targets(statement):
	if isinstance(statement,ast.AnnAssign):return[statement.target]if statement.value else[]
	b=statement.targets if isinstance(statement,ast.Assign)else[];return[c for a in b for c in(a.elts if isinstance(a,ast.Tuple)else[a])]
""")
__bundle__.add('contestkit._compiler.attributes', 'contestkit/_compiler/attributes.py', r"""
from __future__ import annotations
import builtins
from enum import EnumMeta
from types import FunctionType
from typing import Any
from.._native import kinds
from.._native.kinds import NEVER,NONE,UNSET,Opaque,Record,Ref
from.._native.twins import TWINS
from.._native.values import MISSING,is_frozen
from.emitter import DEAD,NO_VALUE,Emitter,Val,each_member,packed
from.obstacles import Obstacle
def variable(emitter,scope,name):a=emitter.program.heap;return a.get_field(emitter,a.state(emitter),emitter.program.specimen.variable(scope,name))
def get_global(emitter,scope,name):
	a=variable(emitter,scope,name)
	if a.kind==UNSET and name in('NotImplemented','Ellipsis'):raise Obstacle(f'`{name}` cannot be compiled. Use False or None.')
	if a.kind==UNSET and hasattr(builtins,name):return emitter.program.constant(emitter,getattr(builtins,name))
	return _present(emitter,a,NameError,name,f'{name}: int')
def set_global(emitter,value,scope,name):a=emitter.program.heap;a.set_field(emitter,a.state(emitter),emitter.program.specimen.variable(scope,name),value);return value
def bound(emitter,value,is_own):return _without_unset(emitter,value,UnboundLocalError if is_own else NameError,'the variable has no value')
def new_cell(emitter,value):a=emitter.program.make(emitter,'cell');set_cell(emitter,a,value);return a
def get_cell(emitter,cell,is_own):return bound(emitter,emitter.program.heap.get_field(emitter,cell,'value'),is_own)
def set_cell(emitter,cell,value):emitter.program.heap.set_field(emitter,cell,'value',value);return value
@each_member(1)
def get(emitter,owner,name):
	b=emitter.program;d,h,e=emitter.label(owner).partition(' ')
	if d in('module','class'):return _present(emitter,variable(emitter,e,name),AttributeError,name,f'{name}: int')
	if d=='object':return _of_object(emitter,owner,e,name)
	if(e:=named_tuple_of(owner)):
		a=b.specimen.survey.scopes[e]
		if name in a._fields:return owner.items[int(a._fields.index(name))]
		if isinstance((c:=class_member(a,name)),(FunctionType,property)):return _of_class(emitter,owner,e,name,c)
		if c is not MISSING and name not in('index','count'):raise emitter.cannot('`{}.'+name+'`',owner)
	a=b.specimen.survey.class_of(emitter.label(owner))
	if emitter.is_users and a and d!='builtin'and not hasattr(a,name):return emitter.misuse(AttributeError,f"'{a.__name__}' object has no attribute '{name}'",owner)
	f=b.behaviour(owner)
	if name in(g:=list(getattr(f,'_fields',()))):return owner.items[g.index(name)]
	c=getattr(f,name,None)
	if isinstance(c,property):return b.call(emitter,b.constant(emitter,c.fget),owner)
	if isinstance(c,FunctionType):return packed(f'attribute {name}',[owner])
	if d in TWINS and not emitter.is_users:return b.heap.get_field(emitter,owner,name)
	if d=='builtin'and not isinstance(owner.kind,Opaque):raise Obstacle(f'`{emitter.label(owner).rpartition(".")[2]}.{name}` cannot be compiled. Write it as a loop.')
	raise emitter.cannot('`{}.'+name+'`',owner)
@each_member(1)
def put(emitter,owner,value,name):
	b=emitter.program;c,g,d=emitter.label(owner).partition(' ')
	if value.kind==NEVER:return DEAD
	if c=='module':return set_global(emitter,value,d,name)
	if owner.kind==NONE:return emitter.fail(AttributeError,f"'NoneType' object has no attribute '{name}'")
	if not isinstance(owner.kind,Ref)or emitter.is_users and c!='object':raise emitter.cannot('Setting an attribute of {}',owner,advice='Keep the value in an object, or in a global.')
	if c=='object':
		a=class_member((e:=b.specimen.class_of(owner.kind)),name);f=not(e.__dictoffset__ or hasattr(type(a),'__set__'))
		if f or isinstance(a,property)and not a.fset:return emitter.fail(AttributeError,f"'{name}' cannot be set")
		if isinstance(a,property):return b.call(emitter,variable(emitter,d,name).items[2],owner,value)
		if is_frozen(e):raise Obstacle('A frozen dataclass cannot be changed. Make a new one.')
		if is_code(a):raise Obstacle(f'`{name}` is a method, and cannot be set in a kernel. Give the attribute another name.')
		b.specimen.attribute(owner.kind,name)
	b.heap.set_field(emitter,owner,name,value);return NO_VALUE
@each_member(2)
def inherited(emitter,cls,owner,name):
	b=emitter.program.specimen.survey
	if not emitter.label(owner).startswith('object '):raise emitter.cannot('`super` for {}',owner,advice='Name the base class.')
	c=(b.class_of(emitter.label(owner))or object).__mro__;a=next((d for d in c[c.index(b.class_of(emitter.label(cls)))+1:]if name in vars(d)),None)
	if a is object and name=='__init__':return packed('nothing',[])
	if a is None or not isinstance(vars(a)[name],(FunctionType,property)):raise Obstacle(f'`super().{name}` cannot be compiled. Name the base class.')
	return _of_class(emitter,owner,b.scope_of(a),name,vars(a)[name])
def named_tuple_of(value):return value.kind.label.partition('tuple/')[2]if isinstance(value.kind,Record)and value.kind.label.startswith('tuple/')else''
def class_member(cls,name):return next((vars(a)[name]for a in cls.__mro__[:-1]if name in vars(a)),MISSING)
def _is_shared(member):return member is not MISSING and not hasattr(type(member),'__get__')
def is_code(member):return hasattr(type(member),'__get__')and type(member).__name__!='member_descriptor'
def _of_object(emitter,owner,scope,name):
	assert isinstance(owner.kind,Ref);b=emitter.program.specimen;a=class_member(b.class_of(owner.kind),name)
	if isinstance(a,property):return _of_class(emitter,owner,scope,name,a)
	if name=='__class__':return Val(b.kind_of([b.class_of(owner.kind)]))
	if a is MISSING and(hasattr(object,name)or name=='__dict__'):raise emitter.cannot('`{}.'+name+'`',owner)
	if isinstance(b.class_of(owner.kind),EnumMeta):raise Obstacle('An enum cannot be compiled. Use ints.')
	if is_code(a)and not isinstance(a,(FunctionType,staticmethod,classmethod)):raise Obstacle(f'`{name}` is a `{type(a).__name__}`. Make it a plain method that keeps its results.')
	if not is_code(a)or any(name in getattr(d,'__dict__',())for d in b.instances(owner.kind)):
		b.attribute(owner.kind,name)
		if _is_shared(a):emitter.ledger.widen(owner.kind,name,variable(emitter,scope,name).kind)
		c=emitter.program.heap.get_field(emitter,owner,name)
		if _is_shared(a):c=emitter.split(c,lambda each:variable(emitter,scope,name)if each.kind==UNSET else each)
		return _present(emitter,c,AttributeError,name,f'self.{name}: int')
	emitter.ledger.shapes[owner.kind.number].methods.add(name);return _of_class(emitter,owner,scope,name,a)
def _of_class(emitter,owner,scope,name,member):
	a=variable(emitter,scope,name)
	if isinstance(member,property):return emitter.program.call(emitter,a.items[1],owner)
	if isinstance(member,FunctionType)and isinstance(a.kind,Record):return packed(f'method {a.kind.label}',[a,owner])
	return a
def _present(emitter,value,error,name,annotation):
	if value.kind==UNSET:raise Obstacle(f'`{name}` has no value in the compile step. Check its spelling, or annotate: `{annotation}`.')
	return _without_unset(emitter,value,error,f"'{name}' has no value")
def _without_unset(emitter,value,error,message):
	if UNSET not in kinds.members(value.kind):return value
	return emitter.split(value,lambda member:emitter.fail(error,message)if member.kind==UNSET else member)
""")
__bundle__.add('contestkit._compiler.statements', 'contestkit/_compiler/statements.py', r"""
from __future__ import annotations
import ast
from.import attributes,calls,containers,operators,primitives
from.core import Local,Op,assign,load
from.emitter import refuse
from.expressions import OPERATORS,Expressions,stars_in
_REFUSED={'Try':'`try` cannot be compiled. Test for the case beforehand, or catch the exception around the call.','With':'`with` cannot be compiled. Move it around the call.','Match':'`match` cannot be compiled. Use `if` and `elif`.','Import':'An import in a function cannot be compiled. Move it to the top of the file.','ImportFrom':'An import in a function cannot be compiled. Move it to the top of the file.','ClassDef':'A class in a function cannot be compiled. Move it to the top level.'}
class Statements(Expressions):
	def function(self,node,immediate=False):
		a=node.args;d=[self.visit(c)for c in(*a.defaults,*a.kw_defaults)if c];e,self.is_deferred=self.is_deferred,False;self.first_parameter=self.first_parameter or next((f.arg for f in(*a.posonlyargs,*a.args)),'')
		if isinstance(node,ast.Lambda):b=[ast.Return(self.visit(node.body))]
		else:b=[*self.block(node.body),ast.Return(ast.Constant(None))]
		self.is_deferred=e
		if a.kwarg:b=[ast.Return(Op(node,refuse,why='A `**` parameter cannot be compiled. Name each one.'))]
		return Local(node,a,d,b,immediate)
	def block(self,nodes):return[b for a in nodes for b in self.visit(a)]
	def store(self,target,value):
		if isinstance(target,ast.Name):return[assign(self.mangled(target.id),value,target)]
		a=self.temporary();b=[assign(a,value)]
		if isinstance(target,ast.Attribute):c=Op(target,attributes.put,self.visit(target.value),load(a),name=self.mangled(target.attr))
		elif isinstance(target,ast.Subscript)and isinstance(target.slice,ast.Slice):c=Op(target,containers.set_slice,self.visit(target.value),*self.bounds(target.slice),load(a))
		elif isinstance(target,ast.Subscript):c=Op(target,containers.set_item,self.visit(target.value),self.visit(target.slice),load(a))
		elif isinstance(target,(ast.Tuple,ast.List)):
			b=[assign(a,Op(target,containers.unpack,value,count=len(target.elts)))]
			for e in stars_in(target.elts):b=[assign(a,Op(target,containers.around_a_star,value,before=e,after=len(target.elts)-1-e))]
			for(f,d)in enumerate(target.elts):g=d.value if isinstance(d,ast.Starred)else d;b+=self.store(g,Op(target,containers.part,load(a),index=f))
			return b
		return[*b,ast.Expr(c)]
	def generic_visit(self,node):
		if not isinstance(node,ast.stmt):return super().generic_visit(node)
		b=_REFUSED.get(type(node).__name__,'This statement cannot be compiled.');c=node.body if isinstance(node,(ast.Try,ast.With))else[];d=[a.asname or a.name for a in ast.iter_child_nodes(node)if isinstance(a,ast.alias)];return[*(assign(e,Op(node,refuse,why=b))for e in d or[self.temporary()]),*self.block(c)]
	def visit_Pass(self,node):return[]
	def visit_Break(self,node):return[node]
	visit_Continue=visit_Global=visit_Nonlocal=visit_Break
	def visit_Expr(self,node):return[]if isinstance(node.value,ast.Constant)else[ast.Expr(self.visit(node.value))]
	def visit_Return(self,node):return[ast.Return(self.visit(node.value)if node.value else ast.Constant(None))]
	def visit_FunctionDef(self,node):
		if node.decorator_list:a='A decorator within a function cannot be compiled. For a cache, keep the results in a dict.';return[assign(node.name,Op(node.decorator_list[0],refuse,why=a))]
		return[assign(self.mangled(node.name),self.function(node),node)]
	def visit_Assign(self,node):
		a,*c=node.targets
		if not c:d=isinstance(a,(ast.Tuple,ast.List))or isinstance(getattr(a,'slice',None),ast.Slice);return self.store(a,self.consumed(node.value)if d else self.visit(node.value))
		b=self.temporary();e=[g for f in node.targets for g in self.store(f,load(b))];return[assign(b,self.visit(node.value)),*e]
	def visit_AnnAssign(self,node):return self.store(node.target,self.visit(node.value))if node.value else[]
	def visit_AugAssign(self,node):
		c=[]
		def b(part):
			if part is None or isinstance(part,ast.Constant):return part
			if isinstance(part,ast.Slice):return ast.Slice(b(part.lower),b(part.upper),b(part.step))
			c.append(assign((a:=self.temporary()),self.visit(part)));return load(a,part)
		a=node.target
		if isinstance(a,ast.Attribute):a=ast.copy_location(ast.Attribute(b(a.value),a.attr,ast.Load()),a)
		elif isinstance(a,ast.Subscript):a=ast.copy_location(ast.Subscript(b(a.value),b(a.slice),ast.Load()),a)
		d=OPERATORS[type(node.op)];f=self.visit(a)
		if isinstance(node.value,ast.BinOp):e=self.visit_BinOp(node.value,wide=d=='and')
		else:e=self.visit(node.value)if isinstance(node.value,ast.Set)else self.consumed(node.value)
		return c+self.store(a,Op(node,operators.binary,f,e,name=d,in_place=True))
	def visit_Delete(self,node):
		c=[]
		for a in node.targets:
			if not isinstance(a,ast.Subscript):b=Op(a,refuse,why='Only items can be deleted in a kernel. Assign None instead.')
			elif isinstance(a.slice,ast.Slice):b=Op(a,containers.delete_slice,self.visit(a.value),*self.bounds(a.slice))
			else:b=Op(a,containers.delete_item,self.visit(a.value),self.visit(a.slice))
			c.append(ast.Expr(b))
		return c
	def visit_If(self,node):return[ast.If(self.test(node.test),self.block(node.body),self.block(node.orelse))]
	def visit_While(self,node):a=isinstance(node.test,ast.Constant)and node.test.value;return self._loop(node,[],None if a else self.test(node.test),[])
	def visit_For(self,node):a,b,c=(self.temporary()for l in range(3));self.is_deferred=True;d=self.consumed(node.iter);self.is_deferred=False;e,f,g=(Op(node.iter,containers.part,load(c),index=k)for k in range(3));h=[assign(c,Op(node.iter,primitives.advance.operation,load(a),load(b)))];i=[assign(b,g),*self.store(node.target,f)];j=[assign(a,d),assign(b,Op(node.iter,primitives.start.operation,load(a)))];return[*j,*self._loop(node,h,e,i)]
	def visit_Assert(self,node):a=Op(node,calls.throw,load('AssertionError',node),message=_message(node.msg,'assertion failed'));return[ast.If(self.test(node.test),[],[ast.Return(a)])]if __debug__ else[]
	def visit_Raise(self,node):
		a=node.exc
		if a is None:return[ast.Return(Op(node,refuse,why='A bare `raise` cannot be compiled. Name the exception.'))]
		d,b=(a.func,a.args)if isinstance(a,ast.Call)else(a,[]);e=[self.visit(c)for c in b if not isinstance(c,(ast.Constant,ast.JoinedStr))];return[ast.Return(Op(node,calls.throw,self.visit(d),*e,message=_message(next(iter(b),None),'raised')))]
	def _loop(self,node,ahead,test,first):
		a=self.temporary();c=[*([assign(a,ast.Constant(True))]if node.orelse else[]),ast.Break()];d=[*ahead,*([ast.If(test,[],c)]if test else[]),*first,*self.block(node.body)];b=ast.While(ast.Constant(True),d,[])
		if not node.orelse:return[b]
		return[assign(a,ast.Constant(False)),b,ast.If(load(a),self.block(node.orelse),[])]
def _message(node,default):return str(node.value)if isinstance(node,ast.Constant)else default
""")
__bundle__.add('contestkit._compiler.expressions', 'contestkit/_compiler/expressions.py', r"""
from __future__ import annotations
import ast,operator
from contextlib import suppress
from itertools import count
from.._runtime import iterators
from.import attributes,calls,containers,operators
from.core import Local,Op,Static,load
from.emitter import refuse
from.primitives import NOTHING
OPERATORS={ast.Add:'add',ast.Sub:'sub',ast.Mult:'mul',ast.Div:'truediv',ast.FloorDiv:'floordiv',ast.Mod:'mod',ast.Pow:'pow',ast.LShift:'lshift',ast.RShift:'rshift',ast.MatMult:'matmul',ast.BitAnd:'and',ast.BitOr:'or',ast.BitXor:'xor',ast.USub:'neg',ast.UAdd:'pos',ast.Invert:'invert',ast.Eq:'eq',ast.NotEq:'ne',ast.Lt:'lt',ast.LtE:'le',ast.Gt:'gt',ast.GtE:'ge'}
_MAY_BE_WIDE=ast.Add,ast.Sub,ast.Mult,ast.LShift,ast.BitAnd,ast.BitOr,ast.BitXor
_REFUSED={ast.JoinedStr:'An f-string cannot be compiled. Keep the numbers, and format them after the call.',ast.Yield:'A generator function cannot be compiled. Return a list.',ast.YieldFrom:'A generator function cannot be compiled. Return a list.',ast.Slice:'A slice among several indexes cannot be compiled. Loop over the indexes.',ast.Starred:'This `*` cannot be compiled. Name each item.'}
class Expressions(ast.NodeVisitor):
	def __init__(self,class_name):self._class_name=class_name.lstrip('_');self._serials=count();self.first_parameter='';self.is_deferred=False
	def function(self,node,immediate=False):raise NotImplementedError
	def store(self,target,value):raise NotImplementedError
	def temporary(self):return f'{next(self._serials)}t'
	def mangled(self,name):a=self._class_name and name.startswith('__')and not name.endswith('__');return f'_{self._class_name}{name}'if a else name
	def test(self,node):
		if isinstance(node,ast.BoolOp):
			b=list(map(self.test,node.values));a,d=b.pop(),isinstance(node.op,ast.And)
			for c in reversed(b):a=ast.IfExp(c,a,ast.Constant(False))if d else ast.IfExp(c,ast.Constant(True),a)
			return a
		return Op(node,operators.truth,self.visit(node))
	def consumed(self,node):
		if isinstance(node,ast.GeneratorExp):return self._clauses(node,node.generators,node.elt,not self.is_deferred)
		if isinstance(node,ast.Set)and all(isinstance(a,ast.Constant)for a in node.elts):return self._display(node,'tuple',[ast.Constant(b)for b in _as_cpython_keeps(node)])
		return self._call(node,is_consumed=True)if isinstance(node,ast.Call)else self.visit(node)
	def bounds(self,node):return[self.visit(a)if a else ast.Constant(None)for a in(node.lower,node.upper,node.step)]
	def generic_visit(self,node):c=[a.value if isinstance(a,ast.FormattedValue)else a for a in ast.iter_child_nodes(node)];d=[self.visit(b)for b in c if isinstance(b,ast.expr)];return Op(node,refuse,*d,why=_REFUSED.get(type(node),'This expression cannot be compiled.'))
	def visit_Constant(self,node):
		if isinstance(node.value,bytes):return self._display(node,'bytes',[ast.Constant(a)for a in node.value])
		if isinstance(node.value,(complex,type(...))):return Op(node,refuse,why='Complex numbers and `...` cannot be compiled. Use a pair of floats.')
		return node
	def visit_Name(self,node):return load(self.mangled(node.id),node)
	def visit_NamedExpr(self,node):return ast.NamedExpr(ast.copy_location(ast.Name(self.mangled(node.target.id),ast.Store()),node),self.visit(node.value))
	def visit_IfExp(self,node):return ast.IfExp(self.test(node.test),self.visit(node.body),self.visit(node.orelse))
	def visit_BoolOp(self,node):
		b=list(map(self.visit,node.values));a=b.pop()
		for e in reversed(b):f,c=self._kept(e);d=Op(node,operators.truth,f);a=ast.IfExp(d,a,c)if isinstance(node.op,ast.And)else ast.IfExp(d,c,a)
		return a
	def visit_UnaryOp(self,node):
		if isinstance(node.op,ast.Not):return Op(node,operators.negation,self.test(node.operand))
		a,b=self.visit(node.operand),OPERATORS[type(node.op)];return _folded(node,b,a)or Op(node,operators.unary,a,name=b)
	def visit_BinOp(self,node,wide=False):wide=wide and isinstance(node.op,_MAY_BE_WIDE);e=wide or isinstance(node.op,(ast.Mod,ast.BitAnd));b,c=(self.visit_BinOp(a,e)if isinstance(a,ast.BinOp)else self.visit(a)for a in(node.left,node.right));d=OPERATORS[type(node.op)];return _folded(node,d,b,c)or Op(node,operators.binary,b,c,name=d,wide=wide)
	def visit_Compare(self,node):return self._comparisons(node,self.visit(node.left),list(zip(node.ops,node.comparators)))
	def visit_Attribute(self,node):
		if self._class_name and isinstance(node.value,ast.Call)and ast.unparse(node.value)=='super()':a=load('__class__',node),load(self.first_parameter,node);return Op(node,attributes.inherited,*a,name=self.mangled(node.attr))
		return Op(node,attributes.get,self.visit(node.value),name=self.mangled(node.attr))
	def visit_Subscript(self,node):
		if isinstance(node.slice,ast.Slice):return Op(node,containers.get_slice,self.visit(node.value),*self.bounds(node.slice))
		return Op(node,containers.get_item,self.visit(node.value),self.visit(node.slice))
	def visit_Call(self,node):return self._call(node,is_consumed=False)
	def visit_Lambda(self,node):return self.function(node)
	def visit_Tuple(self,node):return self._display(node,'tuple',node.elts)
	def visit_List(self,node):return self._display(node,'list',node.elts)
	def visit_Set(self,node):
		if len(node.elts)>2 and all(isinstance(b,ast.Constant)for b in node.elts):a=self._display(node,'set',[ast.Constant(c)for c in _as_cpython_keeps(node,1)]);return Op(node,calls.call,Static(set),a)
		return self._display(node,'set',node.elts)
	def visit_Dict(self,node):c=[ast.copy_location(ast.Tuple([b,a],ast.Load())if b else ast.Starred(a,ast.Load()),a)for(b,a)in zip(node.keys,node.values)];return Op(node,containers.display,*map(self.visit,c),label='dict')
	def visit_ListComp(self,node):return Op(node,calls.call,Static(list),self._clauses(node,node.generators,node.elt,True))
	def visit_SetComp(self,node):return Op(node,calls.call,Static(set),self._clauses(node,node.generators,node.elt,True))
	def visit_DictComp(self,node):a=ast.copy_location(ast.Tuple([node.key,node.value],ast.Load()),node);return Op(node,calls.call,Static(dict),self._clauses(node,node.generators,a,True))
	def visit_GeneratorExp(self,node):return Op(node,calls.kept,self.consumed(node))
	def _kept(self,value):a=self.temporary();return ast.NamedExpr(ast.Name(a,ast.Store()),value),load(a)
	def _comparisons(self,node,left,rest):
		(c,d),*rest=rest;a=self.consumed(d)if isinstance(c,(ast.In,ast.NotIn))and not rest else self.visit(d);a,e=self._kept(a)if rest else(a,a)
		if type(c)in OPERATORS:b=Op(node,operators.compare,left,a,name=OPERATORS[type(c)])
		else:b=Op(node,operators.same if isinstance(c,(ast.Is,ast.IsNot))else operators.among,left,a);b=Op(node,operators.negation,b)if isinstance(c,(ast.IsNot,ast.NotIn))else b
		if not rest:return b
		f,g=self._kept(b);return ast.IfExp(Op(node,operators.truth,f),self._comparisons(node,e,rest),g)
	def _call(self,node,is_consumed):
		d=self.visit(node.func)
		if any(i.arg is None for i in node.keywords):return Op(node,refuse,why='`**` in a call cannot be compiled. Name each argument.')
		b=[];e,self.is_deferred=self.is_deferred,self.is_deferred or any(isinstance(j,ast.NamedExpr)for j in node.args)
		for(f,a)in[*((None,k)for k in node.args),*((c.arg,c.value)for c in node.keywords)]:
			if isinstance(a,ast.Lambda):g=f=='key'or ast.unparse(node.func)in('map','filter');b.append(self.function(a,g and not self.is_deferred))
			elif isinstance(a,ast.Set):b.append(self.visit(a))
			else:b.append(self.consumed(a.value if isinstance(a,ast.Starred)else a))
		self.is_deferred=e;h=tuple(self.mangled(l.arg or'')for l in node.keywords);return Op(node,calls.call,d,*b,keywords=h,stars=stars_in(node.args),is_kept=not is_consumed)
	def _display(self,node,label,items):
		b=[self.consumed(c.value)if isinstance(c,ast.Starred)else self.visit(c)for c in items]
		for a in stars_in(items):
			if any(isinstance(e,(ast.Call,ast.NamedExpr))for d in items[a+1:]for e in ast.walk(d)):b[a]=Op(items[a],calls.call,Static(list),b[a])
		return Op(node,containers.display,*b,label=label,stars=stars_in(items))
	def _clauses(self,node,clauses,item,immediate):
		a,*b=clauses;f,d=self.consumed(a.iter),self.temporary();c=self.store(a.target,load(d))
		for g in a.ifs:h=Op(node,containers.display,ast.Constant(False),Static(NOTHING),label='tuple');c.append(ast.If(self.test(g),[],[ast.Return(h)]))
		i=self._clauses(node,b,item,immediate)if b else self.visit(item);c.append(ast.Return(Op(node,containers.display,ast.Constant(True),i,label='tuple')));j=Local(node,ast.arguments([],[ast.arg(d)],None,[],[],None,[]),[],c,immediate);e=Op(node,calls.call,Static(iterators.Generated),j,f);return Op(node,calls.call,Static(iterators.Flattened),e)if b else e
def stars_in(items):return tuple(a for(a,b)in enumerate(items)if isinstance(b,ast.Starred))
def _as_cpython_keeps(node,rounds=2):
	a=[b.value for b in node.elts if isinstance(b,ast.Constant)]
	for c in range(rounds):a=list(frozenset(a))
	return a
def _folded(node,name,*operands):
	a=[b.value for b in operands if isinstance(b,ast.Constant)and isinstance(b.value,(int,float))]
	if len(a)==len(operands)and not(name in('pow','lshift')and abs(a[1])>200):
		with suppress(ArithmeticError,TypeError,ValueError):
			if isinstance((c:=getattr(operator,f'__{name}__')(*a)),(int,float)):return ast.copy_location(ast.Constant(c),node)
""")
__bundle__.add('contestkit._compiler.primitives', 'contestkit/_compiler/primitives.py', r"""
from __future__ import annotations
from functools import partial
from llvmlite import ir
from.._native import kinds
from.._native.kinds import CODES,TEXT,Ref
from.import arrays,attributes,containers,numbers,operators
from.access import access
from.calls import Primitive
from contestkit._compiler.emitter import BIT,DOUBLE,NO_VALUE,POINTER,VOID,WORD,Val,boolean,each_member,integer,is_fixed,packed,real
NOTHING=object()
APART=set()
def apart(function):APART.add(function.__code__);return function
def once(function):
	def operation(emitter,*operands):a=emitter.effects.allocates;b=emitter.program.helper(emitter,function,*operands);emitter.effects.allocates=a;return b
	return Primitive(operation)
def by_type(otherwise,**cases):
	def operation(emitter,first,/,*rest,**named):
		def take(member):
			a=cases.get(emitter.label(member).replace('.',' ').partition(' ')[0],otherwise)
			if isinstance(a,str):raise emitter.cannot(a,member)
			return emitter.program.helper(emitter,a,member,*rest,**named)
		return emitter.split(first,take)
	return Primitive(operation)
def by_count(*cases):
	def operation(emitter,first,/,*rest,**named):return emitter.program.helper(emitter,cases[min(len(rest),len(cases)-1)],first,*rest,**named)
	return Primitive(operation)
def with_first(function,*first):
	def operation(emitter,*rest):a=(emitter.program.constant(emitter,b)for b in first);return emitter.program.helper(emitter,function,*a,*rest)
	return Primitive(operation)
def of_c(name):
	def operation(emitter,*operands):a=(numbers.to_float(emitter,b).parts or(DOUBLE(0),)for b in operands);return real(emitter.external(name,DOUBLE,*(c for(c,)in a),is_pure=True))
	return Primitive(operation)
def _on_words(write):return Primitive(lambda emitter,*operands:integer(write(emitter.builder,*(a.word for a in operands))))
start=Primitive(lambda emitter,source:containers.iteration(emitter,'_start',source))
advance=Primitive(lambda emitter,source,cursor:containers.iteration(emitter,'_next',source,cursor))
length=Primitive(containers.length)
item=Primitive(containers.item)
place=Primitive(each_member(1)(containers.place))
as_item=Primitive(containers.as_item)
character=Primitive(containers.character)
equal=Primitive(operators.equal)
truth=Primitive(lambda emitter,value=NO_VALUE,/:operators.truth(emitter,value))
absolute=Primitive(partial(operators.unary,name='abs'))
integer_of=Primitive(numbers.index)
truncated=Primitive(numbers.to_int)
without_numpy=Primitive(numbers.plain)
float_of=Primitive(numbers.to_float)
sides=Primitive(lambda emitter,array:packed('tuple',arrays.shape_of(array)))
view=Primitive(arrays.view)
zero_of_sum=Primitive(arrays.zero_of_sum)
checks_domains=Primitive(lambda emitter:boolean(emitter.checks('domain')))
state=Primitive(lambda emitter:integer(emitter.state))
address_of=_on_words(lambda builder,word:word)
certain_add=_on_words(partial(ir.IRBuilder.add,flags=['nsw']))
wrapping_add=_on_words(ir.IRBuilder.add)
wrapping_multiply=_on_words(ir.IRBuilder.mul)
shifted_down=_on_words(ir.IRBuilder.lshr)
shifted_up=_on_words(ir.IRBuilder.shl)
ones=_on_words(ir.IRBuilder.ctpop)
leading_zeros=_on_words(lambda builder,word:builder.ctlz(word,BIT(0)))
bits_of=_on_words(lambda builder,double:builder.bitcast(double,WORD))
def _word_at(emitter,address,word):return emitter.builder.add(address.word,emitter.builder.shl(word.word,WORD(3)))
@Primitive
def peek(emitter,address,word):return integer(access(emitter,_word_at(emitter,address,word),0,WORD,'links'))
@Primitive
def poke(emitter,address,word,value):access(emitter,_word_at(emitter,address,word),0,WORD,'links',value.word);return NO_VALUE
def of_cpython(name):return Primitive(lambda emitter,*words:integer(emitter.external(name,WORD,*(a.word for a in words))))
@Primitive
def malloc(emitter,size):return integer(emitter.builder.ptrtoint(emitter.external('malloc',POINTER,size.word),WORD))
@Primitive
def release(emitter,address):emitter.external('free',VOID,emitter.builder.inttoptr(address.word,POINTER));return NO_VALUE
@Primitive
def move(emitter,target,source,size):a=(emitter.builder.inttoptr(b.word,POINTER)for b in(target,source));emitter.external('memmove',POINTER,*a,size.word);return NO_VALUE
@Primitive
def clock(emitter,number):
	a=emitter.builder
	with a.goto_entry_block():a.position_at_start(a.block);b=a.alloca(ir.LiteralStructType([WORD,WORD]))
	emitter.external('clock_gettime',ir.IntType(32),ir.IntType(32)(number.known),b);c,d=(a.extract_value(a.load(b),e)for e in range(2));return integer(a.add(a.mul(c,WORD(10**9)),d))
@Primitive
def header(emitter,sequence,word,value=None):a=emitter.program.heap.header(emitter,sequence,word.known,value and value.word);return NO_VALUE if value else integer(a)
@Primitive
def item_bytes(emitter,sequence):return integer(emitter.program.heap.item_bytes(sequence))
@Primitive
def put(emitter,sequence,index,value,*,is_new=NO_VALUE):
	if value.kind==TEXT and sequence.kind==Ref(CODES):value=integer(emitter.builder.lshr(value.word,WORD(1)))
	emitter.program.heap.set_item(emitter,sequence,index.word,value,bool(is_new.known));return NO_VALUE
@Primitive
def blank(emitter,sequence,index):emitter.program.heap.clear_item(emitter,sequence,index.word);return NO_VALUE
@Primitive
def keep(emitter,sequence,index):emitter.program.collector.retain(emitter,emitter.program.heap.get_item(emitter,sequence,index.word));return NO_VALUE
@Primitive
def drop(emitter,sequence,index):emitter.program.collector.release(emitter,emitter.program.heap.get_item(emitter,sequence,index.word));return NO_VALUE
@Primitive
def like(emitter,model):
	if isinstance(model.kind,Ref):return emitter.program.heap.new(emitter,model.kind)
	return emitter.program.make(emitter,'codes'if model.kind==TEXT else'tuple')
@Primitive
def finished(emitter,made):
	if made.kind!=Ref(CODES):return made
	a=emitter.program.heap;return emitter.branch(emitter.compare('==',a.header(emitter,made,kinds.LENGTH),1),lambda:containers.character(emitter,a.get_item(emitter,made,WORD(0))),lambda:Val(TEXT,made.parts))
@Primitive
def fold(emitter,function,result,items):
	if not is_fixed(items):return emitter.program.helper(emitter,'reduce',function,items,result)
	for a in items.items:result=emitter.program.call(emitter,function,result,a)
	return result
def reading_text(convert,otherwise):
	def operation(emitter,value=integer(0),/):
		if not isinstance(value.known,str):return emitter.program.helper(emitter,otherwise,value)
		try:return emitter.program.constant(emitter,convert(value.known))
		except ValueError as a:return emitter.fail(ValueError,str(a))
	return Primitive(operation)
def _exact_label(emitter,value):a=attributes.named_tuple_of(value);return f'object {a}'if a else emitter.label(value)
@Primitive
def is_instance(emitter,value,classes,/):
	def a(label):
		if(a:=emitter.program.specimen.survey.class_of(label))is None:raise emitter.cannot('`isinstance` with {} and {}',value,classes)
		return a
	b=classes.items if is_fixed(classes)else[classes];c=tuple(a(emitter.label(d))for d in b);return emitter.split(value,lambda member:boolean(issubclass(a(_exact_label(emitter,member)),c)))
@Primitive
def own_hash(emitter,value,otherwise):return operators.special(emitter,'__hash__',value)or emitter.program.call(emitter,otherwise,value)
""")
__bundle__.add('contestkit._runtime.iterators', 'contestkit/_runtime/iterators.py', r"""
from __future__ import annotations
from typing import NamedTuple
from.._compiler.primitives import NOTHING,advance,by_count,by_type,certain_add,equal,fold,integer_of,start
def unchanged(value):return value
def _given(value,fallback):return value
def _fallback(value,fallback):return fallback
or_else=by_type(_given,NoneType=_fallback)
class Range(NamedTuple):
	start:int;stop:int;step:int
	def _start(self):self.stop+(self.step-(1 if self.step>0 else-1));return self.start
	def _next(self,at):return at<self.stop if self.step>0 else at>self.stop,at,certain_add(at,self.step)
	def __len__(self):
		if self.step>0:return max((self.stop-self.start-1)//self.step+1,0)
		return max((self.start-self.stop-1)//-self.step+1,0)
	def __getitem__(self,index):
		index,a=integer_of(index),len(self)
		if not-a<=index<a:raise IndexError('range object index out of range')
		return self.start+(index+a if index<0 else index)*self.step
	def __contains__(self,value):return _is_in_range(value,self)
	def _reversed(self):return Range(self.start+(len(self)-1)*self.step,self.start-self.step,-self.step)
def _is_a_step(value,steps):a=steps.start<=value<steps.stop if steps.step>0 else steps.stop<value<=steps.start;return a and(value-steps.start)%steps.step==0
def _is_an_item(value,steps):return contains(steps,value)
_is_in_range=by_type(_is_an_item,int=_is_a_step,bool=_is_a_step)
def _range_to(stop,/):return Range(0,integer_of(stop),1)
def _range_from(first,stop,step=1,/):
	if not step:raise ValueError('range() arg 3 must not be zero')
	return Range(integer_of(first),integer_of(stop),integer_of(step))
range_=by_count(_range_to,_range_from)
def span(count,first,stop,step):
	step=integer_of(or_else(step,1))
	if not step:raise ValueError('slice step cannot be zero')
	a,b=(0,count)if step>0 else(-1,count-1);first=_clamped(or_else(first,0 if step>0 else count),count,a,b);return Range(first,_clamped(or_else(stop,count if step>0 else-count-1),count,a,b),step)
def _clamped(index,count,low,high):index=integer_of(index);return max(index+count,low)if index<0 else min(index,high)
class Generated(NamedTuple):
	function:Any;source:Any
	def _start(self):return start(self.source)
	def _next(self,cursor):
		while 1:
			a,b,cursor=advance(self.source,cursor)
			if not a:return False,NOTHING,cursor
			c,d=self.function(b)
			if c:return True,d,cursor
class Flattened(NamedTuple):
	sources:Any
	def _start(self):return start(self.sources),False,NOTHING,NOTHING
	def _next(self,cursor):
		a,d,b,c=cursor
		while 1:
			if d:
				e,f,c=advance(b,c)
				if e:return True,f,(a,True,b,c)
			d,b,a=advance(self.sources,a)
			if not d:return False,NOTHING,(a,False,NOTHING,NOTHING)
			c=start(b)
class Zipped(NamedTuple):
	earlier:Any;last:Any
	def _start(self):return start(self.earlier),start(self.last)
	def _next(self,cursor):
		a,b,c=advance(self.earlier,cursor[0])
		if not a:return False,NOTHING,cursor
		a,d,e=advance(self.last,cursor[1])
		if not a:return False,NOTHING,cursor
		return True,b+(d,),(c,e)
class Enumerated(NamedTuple):
	source:Any;first:int
	def _start(self):return self.first,start(self.source)
	def _next(self,cursor):
		a,b,c=advance(self.source,cursor[1])
		if not a:return False,NOTHING,cursor
		return True,(cursor[0],b),(cursor[0]+1,c)
class Reversed(NamedTuple):
	items:Any;last:int
	def _start(self):return self.last
	def _next(self,at):
		if 0<=at<len(self.items):return True,self.items[at],at-1
		return False,NOTHING,at
def zip_(first,/,*others):return fold(Zipped,Generated(lambda value:(True,(value,)),first),others)
def enumerate_(iterable,start=0):return Enumerated(iterable,integer_of(start))
def map_(function,/,*sources):return Generated(lambda values:(True,function(*values)),zip_(*sources))
def filter_(function,source,/):return Generated(lambda value:(bool(or_else(function,bool)(value)),value),source)
def _backwards(items,/):return Reversed(items,len(items)-1)
def _reversed(source,/):return Generated(lambda value:(True,value),source._reversed())
reversed_=by_type('`reversed` of {}',range=_reversed,**dict.fromkeys(('list','tuple','str','bytes','bytearray','array','row'),_backwards),deque=_reversed)
def _first(source,/):
	for a in source:return a
	raise StopIteration('there is no next item')
def _first_or(source,fallback,/):
	for a in source:return a
	return fallback
next_=by_type('`next` of {}',runtime=by_count(_first,_first_or))
def contains(source,wanted):
	for a in source:
		if equal(a,wanted):return True
	return False
def reduce(function,source,result,/):
	for a in source:result=function(result,a)
	return result
""")
__bundle__.add('contestkit._runtime', 'contestkit/_runtime/__init__.py', r"""""")
__bundle__.add('contestkit._compiler.lowering', 'contestkit/_compiler/lowering.py', r"""
from __future__ import annotations
from llvmlite import ir as llvm
from numba.core import ir
from.._native.kinds import NEVER
from.emitter import BIT,WORD,Effects,Emitter,Val,leaves
_RESULT='the result'
class Compiled:
	def __init__(self,program,version,typed,name):
		self._program,self.version,self._typed=program,version,typed;self.effects=Effects();self.is_written=False;self.obstacle=None;a=[WORD,WORD,*(e for d in version.arguments for e in leaves(d))];b=llvm.FunctionType(llvm.LiteralStructType(leaves(typed.result)),a);self._function=llvm.Function(program.module,b,name)
		if version.function.is_apart:self._function.attributes.add('noinline')
		self._builder=c=llvm.IRBuilder(self._function.append_basic_block());self._kinds={**typed.variables,_RESULT:typed.result};self._slots={f:list(map(c.alloca,leaves(g)))for(f,g)in self._kinds.items()}
	def call(self,emitter,values):b=[e for d in zip(values,self.version.arguments)for e in emitter.cast(*d).parts];c,a=emitter.builder.call(self._function,[emitter.state,emitter.site,*b]),self._typed.result;return Val(a,tuple(emitter.builder.extract_value(c,f)for f in range(len(leaves(a)))))
	def write(self):
		a,c=self._builder,self.version.function.body;j=iter(self._function.args[2:]);self._arguments=[Val(i,tuple(next(j)for q in leaves(i)))for i in self.version.arguments]
		for(k,l)in self._kinds.items():
			if self._program.collector.counts(self._emitter(),l):self._store(k,Val(NEVER))
		self._blocks={p:a.append_basic_block()for p in[*sorted(c.blocks),_RESULT]};a.branch(self._blocks[min(c.blocks)]);g=c.variable_lifetime
		for(d,h)in sorted(c.blocks.items()):
			a.position_at_end(self._blocks[d]);e=set(g.livemap[d]);m=self.version.function.is_in_cycle or bool(g.cfg.in_loops(d))
			for b in h.body[:-1]:
				if isinstance(b,ir.Del):e.discard(b.value)
				elif b.target.name not in self._typed.sites:self._store(b.target.name,self._value(b,e,m));e.add(b.target.name)
			self._leave(h.terminator)
		a.position_at_end(self._blocks[_RESULT]);f=self._function.ftype.return_type(None)
		for(n,o)in enumerate(self._load(_RESULT).parts):f=a.insert_value(f,o,n)
		a.ret(f);self.is_written=True
	def _value(self,assignment,live,repeats):
		a,c=assignment.value,self._program.collector
		if isinstance(a,ir.Arg):return self._arguments[int(a.index)]
		if isinstance(a,ir.Var)or a.op=='cast':return self._load((a if isinstance(a,ir.Var)else a.value).name)
		d=self._typed.sites[a.func.name];b=self._emitter((d,self.version));b.variables=lambda:[self._load(a)for a in sorted(live)if c.counts(b,self._kinds.get(a,NEVER))];e=b.hold(self._program.write(b,self,d,[self._load(f.name)for f in a.args]))
		if b.effects.allocates and repeats:c.offer(b)
		self.effects.allocates|=b.effects.allocates;self.effects.collects|=b.effects.collects;return e
	def _leave(self,terminator):
		if isinstance(terminator,ir.Branch):a,=self._load(terminator.cond.name).parts or(BIT(0),);self._builder.cbranch(a,self._blocks[terminator.truebr],self._blocks[terminator.falsebr])
		elif isinstance(terminator,ir.Jump):self._builder.branch(self._blocks[terminator.target])
		else:self._store(_RESULT,self._load(terminator.value.name));self._builder.branch(self._blocks[_RESULT])
	def _emitter(self,maker=None):a,b=self._function.args[:2];return Emitter(self._program,self._builder,a,b,maker,is_final=True)
	def _load(self,name):return Val(self._kinds.get(name,NEVER),tuple(map(self._builder.load,self._slots.get(name,()))))
	def _store(self,name,value):
		for(a,b)in zip(self._emitter().cast(value,self._kinds.get(name,NEVER)).parts,self._slots.get(name,())):self._builder.store(a,b)
""")
__bundle__.add('contestkit._compiler.inference', 'contestkit/_compiler/inference.py', r"""
from __future__ import annotations
from typing import NamedTuple
from numba import types
from numba.core import bytecode,interpreter,ir,postproc,ssa,typeinfer,typing
from numba.core.typed_passes import PreLowerStripPhis
from contestkit._native.kinds import NEVER
from.core import Op
from.emitter import identity
from.translation import Site
class Typed(NamedTuple):variables:dict[str,Kind];sites:dict[str,Site];result:Kind
class _Value(types.Type):
	def __init__(self,program,kind):self.program,self.kind=program,kind;super().__init__('value')
	@property
	def key(self):return self.program,self.kind
	def unify(self,context,other):return _Value(self.program,self.program.ledger.join(self.kind,other.kind))
class _Interpreter(interpreter.Interpreter):
	def _remove_unused_temporaries(self):b,c=self.current_block,self.assigner.unused_dests;b.body=[a for a in b.body if not(isinstance(a,ir.Assign)and a.target.is_temp and a.target.name in c)]
class _Inference(typeinfer.TypeInferer):
	def __init__(self,program,body):super().__init__(_CONTEXT,body,None);self.program=program;self.sites=_sites(body)
	def typeof_global(self,instruction,target,value):pass
	def typeof_call(self,instruction,target,call):
		def constrain(inference):
			a=[self.typevars[d.name].type for d in call.args]
			if None not in a:b=tuple(self.program.ledger.settled(e.kind)for e in a);c=self.program.result_of(self.sites[call.func.name],b);self.add_type(target.name,_Value(self.program,c),call.loc)
		self.constraints.append(constrain)
_CONTEXT=typing.Context()
def front_end(function):
	d=bytecode.FunctionIdentity.from_function(function);a=_Interpreter(d).interpret(bytecode.ByteCode(d));postproc.PostProcessor(a).run();a=PreLowerStripPhis()._strip_phi_nodes(ssa.reconstruct_ssa(a))
	for b in a.blocks.values():
		b.body=[e for e in b.body if getattr(getattr(e,'value',None),'op','')!='null']
		for c in b.find_insts(ir.Assign):
			if isinstance(c.value,ir.Global)and c.value.value is bool:c.value.value=Site(Op(None,identity),[None],None)
	postproc.PostProcessor(a).run(emit_dels=True);return a
def _sites(body):
	d=[j for i in body.blocks.values()for j in i.find_insts(ir.Assign)];a={b.target.name:b.value.value for b in d if isinstance(b.value,ir.Global)};g=[(c.target.name,c.value.name)for c in d if isinstance(c.value,ir.Var)]
	while(h:={e:a[f]for(e,f)in g if f in a and e not in a}):a.update(h)
	return a
def infer(program,body,arguments):
	a=_Inference(program,body)
	for(e,(f,g))in enumerate(zip(body.arg_names,arguments)):a.seed_argument(f,e,_Value(program,g))
	a.build_constraint();b=None
	while b!=(b:=a.get_state_token()):
		for h in a.constraints.constraints:h(a)
	c={j:d.type.kind for(j,d)in a.typevars.items()if d.defined};i=(c.get(k.name,NEVER)for k in a._get_return_vars());return Typed(c,a.sites,program.ledger.join_all(i))
""")
__bundle__.add('contestkit._compiler.heap', 'contestkit/_compiler/heap.py', r"""
from __future__ import annotations
from llvmlite import ir
from.._native import kinds
from contestkit._native.kinds import ITEM,NEVER,STATE,Either,Record,Ref
from.access import access
from contestkit._compiler.emitter import DEAD,POINTER,WORD,Val,blank,integer,leaves
from.obstacles import Obstacle
_PASSING={'local':'A function that is made in the kernel cannot be stored. Make it a method.','row':'A row of an array cannot be stored. Keep its index.','runtime':'An iterator or a view cannot be stored. Make a list of it.'}
class Heap:
	def __init__(self,program):self._program,self._ledger=program,program.ledger;self._layouts={};self.written=set()
	def layout(self,emitter,kind):
		if emitter.is_final and kind not in self._layouts:self._layouts[kind]=self._ledger.layout(kind)
		return self._layouts.get(kind,'')
	def load(self,emitter,kind,address,offset,region):return Val(kind,tuple(access(emitter,address,b,a,region)for(a,b)in _spread(kind,offset)))
	def store(self,emitter,value,address,offset,region,is_new):
		if emitter.is_final:
			a=not is_new and self._program.collector.counts(emitter,value.kind);b=self.load(emitter,value.kind,address,offset,region)if a else DEAD;self._program.collector.retain(emitter,value)
			for(c,(d,e))in zip(value.parts,_spread(value.kind,offset)):access(emitter,address,e,d,region,c)
			self._program.collector.release(emitter,b)
	def fit(self,emitter,owner,name,value):
		assert isinstance(owner.kind,Ref);b=[value.kind]if self._ledger.label(owner.kind)!='cell'else[]
		for a in b:
			if isinstance(a,Record)and a.label.partition(' ')[0]in _PASSING:raise Obstacle(_PASSING[a.label.partition(' ')[0]])
			b+=a[-1]if isinstance(a,(Record,Either))else()
		self._ledger.widen(owner.kind,name,value.kind);return emitter.cast(value,self._ledger.field(owner.kind,name))
	def get_field(self,emitter,owner,name):assert isinstance(owner.kind,Ref);return self.load(emitter,self._ledger.field(owner.kind,name),*self._field(emitter,owner,name))
	def set_field(self,emitter,owner,name,value,is_new=False):self.written.add(name.rpartition(' ')[2]);self.store(emitter,self.fit(emitter,owner,name,value),*self._field(emitter,owner,name),is_new)
	def state(self,emitter):return Val(Ref(STATE),(emitter.state,))
	def header(self,emitter,sequence,word,value=None):
		b=f'{self.layout(emitter,sequence.kind)} {word}';a=access(emitter,sequence.word,8*word,WORD,b,value)
		if emitter.is_final and value is None:a.set_metadata('range',emitter.builder.module.add_metadata([WORD(0),WORD(1<<62)]))
		return a
	def item_bytes(self,sequence):assert isinstance(sequence.kind,Ref);a=kinds.ITEM_BYTES.get(self._ledger.label(sequence.kind));return a or 8*kinds.width(self._ledger.field(sequence.kind,ITEM))
	def get_item(self,emitter,sequence,index):
		assert isinstance(sequence.kind,Ref)
		if(a:=kinds.ITEM_BYTES.get(emitter.label(sequence))):b=access(emitter,self._item(emitter,sequence,index)[0],0,ir.IntType(8*a),'bytes');return integer(emitter.builder.zext(b,WORD))
		return self.load(emitter,self._ledger.field(sequence.kind,ITEM),*self._item(emitter,sequence,index))
	def set_item(self,emitter,sequence,index,value,is_new=False):
		if(b:=kinds.ITEM_BYTES.get(emitter.label(sequence))):a=emitter.builder.trunc(value.word if value.parts else WORD(0),ir.IntType(8*b));access(emitter,self._item(emitter,sequence,index)[0],0,a.type,'bytes',a)
		else:value=self.fit(emitter,sequence,ITEM,value);self.store(emitter,value,*self._item(emitter,sequence,index),is_new)
	def clear_item(self,emitter,sequence,index):assert isinstance(sequence.kind,Ref);a=blank(self._ledger.field(sequence.kind,ITEM));self.store(emitter,a,*self._item(emitter,sequence,index),is_new=True)
	def new(self,emitter,kind):
		self._ledger.made.add(kind.number);a=self._ledger.shapes[kind.number]
		if a.label in kinds.SEQUENCES:self._ledger.widen(kind,ITEM,kinds.INT if a.label in kinds.ITEM_BYTES else NEVER)
		b=8*(kinds.HEADER if a.label in kinds.SEQUENCES else kinds.places(a)[1]);return emitter.hold(Val(kind,(self._program.collector.allocate(emitter,kind,b),)))
	def _field(self,emitter,owner,name):assert isinstance(owner.kind,Ref);a=kinds.places(self._ledger.shapes[owner.kind.number])[0][name]if emitter.is_final else 0;return owner.word,8*a,f'{""if owner.kind==Ref(STATE)else self.layout(emitter,owner.kind)}.{name}'
	def _item(self,emitter,sequence,index):a=emitter.builder;b=a.inttoptr(self.header(emitter,sequence,kinds.DATA),POINTER);c=a.gep(b,[a.mul(index,WORD(self.item_bytes(sequence)),flags=['nsw'])],inbounds=True);return c,0,self.layout(emitter,sequence.kind)
def _spread(kind,offset):
	for a in leaves(kind):yield(a,offset);offset+=8*a.count if isinstance(a,ir.VectorType)else 8
""")
__bundle__.add('contestkit._compiler.collector', 'contestkit/_compiler/collector.py', r"""
from __future__ import annotations
from contextlib import contextmanager
from functools import cached_property
from llvmlite import ir
from numba.core import cgutils
from.._native import kinds
from contestkit._native.kinds import CODES,TEXT,Either,Record,Ref
from.access import access
from contestkit._compiler.emitter import BIT,POINTER,VOID,WORD,Val,integer
_DESTROYER,_NEXT=-16,-8
_MOST_DEBT=1<<13
_UNARY=ir.FunctionType(VOID,[WORD,WORD])
class Collector:
	def __init__(self,program):self._program,self._ledger=program,program.ledger
	def allocate(self,emitter,kind,size):
		a,emitter.effects.allocates=emitter.builder,True;c=self._program.helper(emitter,'allocate',integer(size-_DESTROYER)).word;b=a.sub(c,WORD(_DESTROYER))
		if emitter.is_final:cgutils.memset(a,a.inttoptr(b,POINTER),WORD(size),0);d=emitter.routine(f'destroy.{kind.number}',lambda inner,thing:self._destroy(inner,Val(kind,(thing,))),1);access(emitter,b,_DESTROYER,WORD,'count',a.ptrtoint(d,WORD));_enlist(emitter,b)
		return b
	def retain(self,emitter,value):
		for a in self._counted(emitter,value):emitter.builder.call(emitter.routine('retain',_retain,1,'alwaysinline'),[emitter.state,a])
	def release(self,emitter,value):
		for a in self._counted(emitter,value):emitter.builder.call(emitter.routine('release',_release,1,'alwaysinline'),[emitter.state,a])
	def counts(self,emitter,kind):c=[Ref(CODES)if a==TEXT else a for a in kinds.atoms(kind)];return any(isinstance(b,Ref)and self._program.heap.layout(emitter,b)in self._made for b in c)
	@contextmanager
	def pinning(self,emitter):
		emitter.effects.collects=True;b=emitter.needed()
		for a in b:self.retain(emitter,a)
		yield
		for a in b:self.release(emitter,a)
	def offer(self,emitter):
		a=access(emitter,emitter.state,8*kinds.DEBT,WORD,'links')
		with emitter.builder.if_then(emitter.compare('>',a,_MOST_DEBT),likely=False),self.pinning(emitter):emitter.builder.call(emitter.routine('collect',_collect,0,'noinline'),[emitter.state])
	@cached_property
	def _made(self):return{self._ledger.layout(Ref(a))for a in self._ledger.made}
	def _counted(self,emitter,value):
		if not(emitter.is_final and self.counts(emitter,value.kind)):return
		if isinstance(value.kind,(Record,Either)):
			for a in value.items:yield from self._counted(emitter,a)
		elif value.kind==TEXT:yield emitter.builder.select(emitter.builder.trunc(value.word,BIT),WORD(0),value.word)
		else:yield value.word
	def _destroy(self,emitter,thing):
		assert isinstance(thing.kind,Ref);a,b=self._program.heap,self._ledger.shapes[thing.kind.number]
		if b.label in kinds.SEQUENCES:
			with cgutils.for_range(emitter.builder,a.header(emitter,thing,kinds.LENGTH))as c:self.release(emitter,a.get_item(emitter,thing,c.index))
			self._program.helper(emitter,'free',integer(a.header(emitter,thing,kinds.BLOCK)))
		else:
			for d in b.fields:self.release(emitter,a.get_field(emitter,thing,d))
		self._program.helper(emitter,'free',integer(emitter.builder.add(thing.word,WORD(_DESTROYER))))
def _count(emitter,address,change):
	a=emitter.builder
	with a.if_then(emitter.compare('==',address,0)):a.ret_void()
	b=a.add(access(emitter,address,8*kinds.COUNT,WORD,'count'),WORD(change));access(emitter,address,8*kinds.COUNT,WORD,'count',b);return b
def _retain(emitter,address):_count(emitter,address,1)
def _release(emitter,address):
	a=emitter.builder
	with a.if_then(emitter.compare('==',_count(emitter,address,-1),0)):
		with a.if_then(emitter.compare('==',access(emitter,address,_NEXT,WORD,'count'),0)):_enlist(emitter,address)
def _enlist(emitter,address):access(emitter,address,_NEXT,WORD,'count',access(emitter,emitter.state,8*kinds.WAITING,WORD,'count'));access(emitter,emitter.state,8*kinds.WAITING,WORD,'count',address)
def _collect(emitter):
	a,c=emitter.builder,emitter.state;access(emitter,c,8*kinds.DEBT,WORD,'links',WORD(0));d=a.append_basic_block();a.branch(d);a.position_at_end(d);b=access(emitter,c,8*kinds.WAITING,WORD,'count')
	with a.if_then(emitter.compare('==',b,kinds.NOTHING_WAITS)):a.ret_void()
	access(emitter,c,8*kinds.WAITING,WORD,'count',access(emitter,b,_NEXT,WORD,'count'));access(emitter,b,_NEXT,WORD,'count',WORD(0))
	with a.if_then(emitter.compare('==',access(emitter,b,8*kinds.COUNT,WORD,'count'),0)):e=a.inttoptr(access(emitter,b,_DESTROYER,WORD,'count'),_UNARY.as_pointer());a.call(e,[c,b])
	a.branch(d)
""")
__bundle__.add('contestkit._runtime.catalogue', 'contestkit/_runtime/catalogue.py', r"""
from __future__ import annotations
from.._compiler import primitives
from.._compiler.obstacles import Obstacle
from.._compiler.primitives import by_type,of_c,reading_text,with_first
from.import clocks,combinatorics,floats,hashing,integers,iterators,ndarrays,sequences,sets,sorting,storage,tables,text,totals,twister
PACKAGE=__name__.rpartition('.')[0]
BEHAVIOURS={'int':integers.Int,'bool':integers.Int,'float':floats.Float,'numpy':ndarrays.Scalar,'array':ndarrays.Array,'row':ndarrays.Array,'str':text.Text,'range':iterators.Range,'list':sequences.List,'tuple':sequences.Tuple,'deque':sequences.Deque,'bytes':sequences.Bytes,'bytearray':sequences.Bytearray,'dict':tables.Dict,'defaultdict':tables.Defaultdict,'Counter':tables.Counter,'set':sets.Set,'frozenset':sets.Frozenset,'Random':twister.Twister}
LABELS={iterators.Range:'range'}
ITERATORS=iterators.Generated,iterators.Flattened,iterators.Zipped,iterators.Enumerated,iterators.Reversed,combinatorics.Accumulated,combinatorics.Paired,combinatorics.Picked
HELPERS={'allocate':storage.allocate,'free':storage.free,'float_power':floats.float_power,'natural_power':integers.natural_power,'power':integers.power,'float_divmod':floats.float_divmod,'fill_array':ndarrays.assign,'contains':iterators.contains,'reduce':iterators.reduce,'listed':list,'hash':hashing.hash_}
_OF_ONE_FLOAT='log2 log10 log1p sin cos tan asin acos atan tanh asinh acosh atanh erf erfc cbrt'.split()
_OVERFLOWING='exp exp2 expm1 sinh cosh'.split()
_MEANINGS={'builtins':{**{a:a for a in('list','tuple','dict','set','bytes','bytearray')},'abs':primitives.absolute,'all':totals.all_,'any':totals.any_,'bin':text.bin_,'bool':primitives.truth,'chr':text.chr_,'divmod':integers.divmod_,'enumerate':iterators.enumerate_,'filter':iterators.filter_,'float':reading_text(float,by_type(primitives.float_of,str='`float` of {}')),'hash':by_type('`hash` of {}',**dict.fromkeys(('int','bool','float','tuple'),hashing.hash_)),'int':reading_text(int,by_type(primitives.truncated,str=text.parse_int)),'isinstance':primitives.is_instance,'len':primitives.length,'map':iterators.map_,'max':totals.max_,'min':totals.min_,'next':iterators.next_,'ord':text.ord_,'pow':integers.pow_,'range':iterators.range_,'reversed':iterators.reversed_,'round':floats.round_,'sorted':sorting.sorted_,'str':text.str_,'sum':totals.sum_,'zip':iterators.zip_},'math':{**{a:with_first(floats.checked,of_c(a),a in _OVERFLOWING)for a in _OF_ONE_FLOAT+_OVERFLOWING},'sqrt':with_first(floats.checked,of_c('llvm.sqrt.f64'),False),'atan2':floats.atan2,'ceil':floats.ceil,'comb':integers.comb,'copysign':floats.copysign,'degrees':floats.degrees,'dist':floats.dist,'fabs':floats.fabs,'factorial':integers.factorial,'floor':floats.floor,'fmod':floats.fmod,'gcd':integers.gcd,'hypot':floats.hypot,'isfinite':floats.isfinite,'isinf':floats.isinf,'isnan':floats.isnan,'isqrt':integers.isqrt,'lcm':integers.lcm,'log':floats.log,'perm':integers.perm,'pow':floats.pow_,'prod':totals.prod,'radians':floats.radians,'trunc':primitives.truncated},'heapq':{'heapify':sorting.heapify,'heappop':sorting.heappop,'heappush':sorting.heappush,'heappushpop':sorting.heappushpop,'heapreplace':sorting.heapreplace,'nlargest':sorting.nlargest,'nsmallest':sorting.nsmallest},'bisect':{'bisect_left':sorting.bisect_left,'bisect_right':sorting.bisect_right,'insort_left':sorting.insort_left,'insort_right':sorting.insort_right},'itertools':{'accumulate':combinatorics.accumulate,'chain':combinatorics.chain,'combinations':combinatorics.combinations,'permutations':combinatorics.permutations,'pairwise':combinatorics.pairwise,'product':combinatorics.product},'functools':{'reduce':iterators.reduce},'collections':{a:a for a in('deque','defaultdict','Counter')},'random':{'Random':'Random'},'time':{'monotonic':clocks.monotonic,'perf_counter':clocks.monotonic,'process_time':clocks.process_time,'time':clocks.time}}
_ADVICE={'print':'Keep the values in a list, and print them after the call.','input':'Read the input before the call.','super':'Write `super().method`.','iter':'Keep an index.','frozenset':'Use a sorted tuple, or a set.','copy':"Use a slice, or the container's own `copy()`.",'deepcopy':'Copy each row, as in `[row[:] for row in table]`.','itemgetter':'Use a lambda.'}
def meaning(qualified):
	a,d,b=qualified.lstrip('_').rpartition('.')
	if b in _MEANINGS.get(a,()):return _MEANINGS[a][b]
	c=_ADVICE.get(b,'Write it with simpler operations, or move it out of the kernel.')
	if a.startswith('numpy'):c='Make arrays before the call, and use one item at a time.'
	raise Obstacle(f'`{qualified.lstrip("_").replace("builtins.","")}` cannot be compiled. {c}')
""")
__bundle__.add('contestkit._runtime.twister', 'contestkit/_runtime/twister.py', r"""
from __future__ import annotations
from bisect import bisect
from itertools import accumulate
from math import ceil,cos,floor,isfinite,log,sin,sqrt,tau
from.._compiler.primitives import apart,by_type,integer_of,item,put
_WORDS,_LOW=624,4294967295
def _mixed(word,following,distant):a=word&2147483648|following&2147483647;return distant^a>>1^-(a&1)&2567483615
def _below(stop,random,first,step):
	if step!=1:raise TypeError('a step needs a stop')
	return random._below(integer_of(first))
def _between(stop,random,first,step):a=range(first,stop,step);return a.start+a.step*random._below(len(a))
def _evenly(weights,random,population,count):return[population[floor(random.random()*len(population))]for a in range(count)]
def _by_weight(weights,random,population,count):
	a=list(accumulate(weights))
	if len(a)!=len(population):raise ValueError('the number of weights does not match the population')
	b=a[-1]+.0
	if not(b>0 and isfinite(b)):raise ValueError('the total of the weights must be finite and above zero')
	return[population[bisect(a,random.random()*b,0,len(a)-1)]for c in range(count)]
def _count(population):return len(population)
_in_range=by_type(_between,NoneType=_below)
_choices=by_type(_by_weight,NoneType=_evenly)
_population=by_type('Sampling {}',**dict.fromkeys(('list','tuple','range','str','deque','bytes','bytearray'),_count))
class Twister:
	def _create(self,seed,/):self.words=[0]*_WORDS;self.seed(seed)
	@apart
	def seed(self,seed,/):
		seed,a,b=abs(integer_of(seed)),self.words,1;a[0]=19650218
		for c in range(1,_WORDS):a[c]=(a[c-1]^a[c-1]>>30)*1812433253+c&_LOW
		for d in range(2*_WORDS-1):
			e,f=a[b-1]^a[b-1]>>30,d&1 if seed>_LOW else 0
			if d<_WORDS:a[b]=(a[b]^e*1664525)+(seed>>32*f&_LOW)+f&_LOW
			else:a[b]=(a[b]^e*1566083941)-b&_LOW
			b+=1
			if b==_WORDS:a[0],b=a[-1],1
		a[0]=2147483648;self.used,self.spare,self.has_spare=_WORDS,.0,False
	def _word(self):
		if self.used==_WORDS:self._twist()
		a=item(self.words,self.used)&_LOW;self.used+=1;a^=a>>11;a^=a<<7&2636928640;a^=a<<15&4022730752;return a^a>>18
	@apart
	def _twist(self):
		a=self.words
		for b in range(227):put(a,b,_mixed(item(a,b),item(a,b+1),item(a,b+397)))
		for b in range(227,_WORDS-1):put(a,b,_mixed(item(a,b),item(a,b+1),item(a,b-227)))
		put(a,_WORDS-1,_mixed(item(a,_WORDS-1),item(a,0),item(a,396)));self.used=0
	def _below(self,stop):
		if stop<=0:raise ValueError('the range to draw from is empty')
		while(a:=self.getrandbits(stop.bit_length()))>=stop:pass
		return a
	def random(self):a=self._word()>>5;return(a<<26|self._word()>>6)*2.**-53
	def getrandbits(self,count,/):
		if 0<count<=32:return self._word()>>32-count
		if count<0:raise ValueError('number of bits must be non-negative')
		if count>64:raise OverflowError('the integer does not fit 64 signed bits')
		return count and self._word()|self._word()>>64-count<<32
	def randrange(self,start,stop=None,step=1):return _in_range(stop,self,start,step)
	def randint(self,a,b):return integer_of(a)+self._below(integer_of(b)-integer_of(a)+1)
	def choice(self,seq):
		if not len(seq):raise IndexError('cannot choose from an empty sequence')
		return seq[self._below(len(seq))]
	def choices(self,population,weights=None,*,k=1):return _choices(weights,self,population,k)
	def shuffle(self,x):
		for a in range(len(x)-1,0,-1):b=self._below(a+1);x[a],x[b]=x[b],x[a]
	def sample(self,population,k):
		b,c=_population(population),[]
		if not 0<=k<=b:raise ValueError('the sample is larger than the population, or negative')
		if b<=21+(4**abs(ceil(log(k*3,4)))if k>5 else 0):
			d=list(population)
			for f in range(b,b-k,-1):a=self._below(f);c.append(d[a]);d[a]=d[f-1]
		elif k<=5:
			e=[]
			while len(e)<k:
				if(a:=self._below(b))not in e:e.append(a);c.append(population[a])
		else:
			g=set()
			while len(g)<k:
				if(a:=self._below(b))not in g:g.add(a);c.append(population[a])
		return c
	def uniform(self,a,b):return a+(b-a)*self.random()
	def expovariate(self,lambd=1.):return-log(1.-self.random())/lambd
	def gauss(self,mu=.0,sigma=1.):
		self.has_spare=not self.has_spare
		if not self.has_spare:return mu+self.spare*sigma
		a=self.random()*tau;b=sqrt(-2.*log(1.-self.random()));self.spare=sin(a)*b;return mu+cos(a)*b*sigma
	def normalvariate(self,mu=.0,sigma=1.):
		while 1:
			c,b=self.random(),1.-self.random();a=1.7155277699214135*(c-.5)/b
			if a*a/4.<=-log(b):return mu+a*sigma
""")
__bundle__.add('contestkit._runtime.totals', 'contestkit/_runtime/totals.py', r"""
from __future__ import annotations
from math import isfinite
from.._compiler.primitives import NOTHING,by_count,by_type,fold
from.iterators import unchanged
from.sorting import keyed
_CARRIES_FLOATS,_CARRIES_INTS=(sum([1e16,a,a])!=1e16 for a in(1.,1))
def sum_(source,/,start=0):
	a=.0
	for b in source:start,a=_add(start,b,a)
	return _settled(start,a)
def _add_plainly(total,value,error):return total+value,error
def _add_to_float(total,value,error):return _add_by_value(value,total,error)
def _add_float(value,total,error):a=total+value;b=total-a+value if abs(total)>=abs(value)else value-a+total;return a,error+b if _CARRIES_FLOATS else .0
def _add_int(value,total,error):return _add_float(float(value),total,error)if _CARRIES_INTS else(total+value,error)
def _add_other(value,total,error):return _settle_float(total,error)+value,.0
def _settle_float(total,error):return total+error if error and isfinite(error)else total
def _as_it_is(total,error):return total
_add=by_type(_add_plainly,float=_add_to_float,str='`sum` onto {}')
_add_by_value=by_type(_add_other,float=_add_float,int=_add_int,bool=_add_int)
_settled=by_type(_as_it_is,float=_settle_float)
def prod(source,/,*,start=1):
	for a in source:start=start*a
	return start
def any_(source,/):
	for a in source:
		if a:return True
	return False
def all_(source,/):return not any(not a for a in source)
def _is_less(first,second):return first<second
def _is_greater(first,second):return first>second
def _best_of(is_better,source,key,default):
	a,b,c=False,NOTHING,NOTHING
	for d in source:
		e=keyed(key,d)
		if not a or is_better(e,c):a,b,c=True,d,e
	return b if a else _default(default)
def _best_among(is_better,first,others,key):
	def better(best,value):a=keyed(key,value);return(value,a)if is_better(a,best[1])else best
	return fold(better,(first,keyed(key,first)),others)[0]
def _no_default(default):raise ValueError('there is no least or greatest of no items')
_default=by_type(unchanged,helper=_no_default)
def _least_of(source,/,*,key=None,default=_no_default):return _best_of(_is_less,source,key,default)
def _greatest_of(source,/,*,key=None,default=_no_default):return _best_of(_is_greater,source,key,default)
def _least_among(first,/,*others,key=None):return _best_among(_is_less,first,others,key)
def _greatest_among(first,/,*others,key=None):return _best_among(_is_greater,first,others,key)
min_=by_count(_least_of,_least_among)
max_=by_count(_greatest_of,_greatest_among)
""")
__bundle__.add('contestkit._runtime.sorting', 'contestkit/_runtime/sorting.py', r"""
from __future__ import annotations
from.._compiler.primitives import apart,by_type,equal,header,integer_of,item,put
from.._native.kinds import CHANGES,LENGTH
from.._native.twins import TABLES
from.iterators import or_else,unchanged
_RUN=12
def _applied(key,value):return key(value)
def _itself(key,value):return value
keyed=by_type(_applied,NoneType=_itself)
def reverse(items):
	for a in range(len(items)//2):c,b=item(items,a),len(items)-1-a;put(items,a,item(items,b));put(items,b,c)
def sort(items,*,key=None,reverse=False):_sort(key,items,bool(reverse))
def sorted_(source,/,*,key=None,reverse=False):a=list(source);_sort(key,a,bool(reverse));return a
def _sort_by_key(key,items,is_reversed):
	a=items[:];header(items,LENGTH,0);header(items,CHANGES,len(a));b=[(key(d),d)for d in a]
	if items:raise ValueError('list modified during sort')
	header(items,LENGTH,len(a));header(items,CHANGES,0);_merge_sort(lambda pair:pair[0],b,is_reversed)
	for c in range(len(b)):put(items,c,item(b,c)[1])
def _merge_sort(key,items,is_reversed):
	d=len(items)
	for e in items:_refuse_partial_order(keyed(key,e))
	if is_reversed:reverse(items)
	for a in range(1,d):
		e,c=item(items,a),a-a%_RUN
		while a>c and keyed(key,e)<keyed(key,item(items,a-1)):put(items,a,item(items,a-1));a-=1
		put(items,a,e)
	b=_RUN
	while b<d:
		for c in range(0,d-b,2*b):_merge(key,items,c,c+b,min(c+2*b,d))
		b*=2
	if is_reversed:reverse(items)
@apart
def _merge(key,items,at,right,end):
	for a in items[at:right]:
		while right<end and keyed(key,item(items,right))<keyed(key,a):put(items,at,item(items,right));at,right=at+1,right+1
		put(items,at,a);at+=1
def _refuse_nan(value):equal(value,value)
_sort=by_type(_sort_by_key,NoneType=_merge_sort)
_refuse_partial_order=by_type(_refuse_nan,set='Sorting by {}',frozenset='Sorting by {}')
_heap=by_type('Using {} as a heap',list=unchanged)
_sequence=by_type(unchanged,**dict.fromkeys(TABLES,'Bisecting {}'))
def heappush(heap,value,/):heap=_heap(heap);heap.append(value);_rise(heap,len(heap)-1,0,value)
def heappop(heap,/):a=_heap(heap).pop();return heapreplace(heap,a)if heap else a
def heapreplace(heap,value,/):
	if not(heap:=_heap(heap)):raise IndexError('the heap is empty')
	a=item(heap,0);_sink(heap,0,value);return a
def heappushpop(heap,value,/):heap=_heap(heap);return heapreplace(heap,value)if heap and item(heap,0)<value else value
def heapify(heap,/):
	heap=_heap(heap)
	for a in range(len(heap)//2-1,-1,-1):_sink(heap,a,item(heap,a))
def _rise(heap,at,top,value):
	while at>top and value<item(heap,at-1>>1):put(heap,at,item(heap,at-1>>1));at=at-1>>1
	put(heap,at,value)
def _sink(heap,top,value):
	b=top
	while(a:=2*b+1)<len(heap):
		if a+1<len(heap)and not item(heap,a)<item(heap,a+1):a+=1
		put(heap,b,item(heap,a));b=a
	_rise(heap,b,top,value)
def nsmallest(n,iterable,key=None):return sorted(iterable,key=key)[:max(n,0)]
def nlargest(n,iterable,key=None):return sorted(iterable,key=key,reverse=True)[:max(n,0)]
def bisect_left(a,x,lo=0,hi=None,*,key=None):return _bisect(a,lo,hi,lambda value:not keyed(key,value)<x)
def bisect_right(a,x,lo=0,hi=None,*,key=None):return _bisect(a,lo,hi,lambda value:x<keyed(key,value))
def insort_left(a,x,lo=0,hi=None,*,key=None):a.insert(bisect_left(a,keyed(key,x),lo,hi,key=key),x)
def insort_right(a,x,lo=0,hi=None,*,key=None):a.insert(bisect_right(a,keyed(key,x),lo,hi,key=key),x)
def _bisect(items,low,high,is_beyond):
	items,low,high=_sequence(items),integer_of(low),integer_of(or_else(high,-1))
	if low<0:raise ValueError('lo must be non-negative')
	if high==-1:high=len(items)
	while low<high:
		a=low+high>>1
		if is_beyond(items[a]):high=a
		else:low=a+1
	return low
""")
__bundle__.add('contestkit._runtime.text', 'contestkit/_runtime/text.py', r"""
from __future__ import annotations
from.._compiler.primitives import address_of,by_type,character,finished,integer_of,item,like
from.iterators import or_else,span,unchanged
from.sequences import Sliceable,extend
from.sorting import reverse
from.storage import push
def _ord_of_text(letter):
	if len(letter)!=1:raise TypeError('ord() expected a character')
	return address_of(letter)>>1
ord_=by_type('`ord` of {}',str=_ord_of_text)
def chr_(code,/):
	if not 0<=code<1114112:raise ValueError('chr() arg not in range(0x110000)')
	return character(integer_of(code))
def _not_text(value):raise TypeError('a string is needed')
_text=by_type(_not_text,str=unchanged,tuple='Passing {} to a method of strings')
def _decimal(number):return'-'*(number<0)+_digits(number,10)
def bin_(number,/):return('-0b'if number<0 else'0b')+_digits(integer_of(number),2)
def _digits(number,base):
	a,b=like(''),abs(number)
	while b or not len(a):push(a,chr(48+b%base));b//=base
	reverse(a);return finished(a)
str_=by_type('`str` of {}',str=unchanged,int=_decimal)
def parse_int(text):
	c,a=text[1:]if text[:1]in('-','+')else text,0
	for b in c:
		if not'0'<=b<='9':
			if _ascii(b)>' 'and b!='_':raise ValueError('invalid literal for int()')
			raise OverflowError('a kernel reads only plain digits')
		a=10*a+ord(b)-48
	if not c:raise ValueError('invalid literal for int()')
	return-a if text[0]=='-'else a
def _ascii(letter):
	if ord(letter)>127:raise OverflowError('a kernel knows only the letters and digits of ASCII')
	return letter
def _is_at(text,part,at):return all(item(text,at+a)==item(part,a)for a in range(len(part)))
def _has_any(text,low,high):return any(low<=_ascii(a)<=high for a in text)
def _with_case(text,low,high):return''.join(chr(ord(a)^32)if low<=_ascii(a)<=high else a for a in text)
def _order(first,second):
	for a in range(min(len(first),len(second))):
		if(b:=ord(item(first,a))-ord(item(second,a))):return b
	return len(first)-len(second)
class Text(Sliceable):
	def __eq__(self,other):return len(self)==len(other)and not _order(self,other)
	def __lt__(self,other):return _order(self,other)<0
	def __le__(self,other):return _order(self,other)<=0
	def __contains__(self,part):return self.find(part)>=0
	def find(self,part,first=0,stop=None,/):
		part,a=_text(part),span(len(self),first,stop,1)
		for b in range(max(a.start,or_else(first,0)),a.stop-len(part)+1):
			if _is_at(self,part,b):return b
		return-1
	def index(self,part,first=0,stop=None,/):
		if(a:=self.find(part,first,stop))<0:raise ValueError('substring not found')
		return a
	def count(self,part,/):
		if len(_text(part))==1:return sum(c==part for c in self)
		a,b=0,self.find(part)
		while b>=0:a,b=a+1,self.find(part,b+max(len(part),1))
		return a
	def startswith(self,part,/):part=_text(part);return len(part)<=len(self)and _is_at(self,part,0)
	def endswith(self,part,/):part=_text(part);return len(part)<=len(self)and _is_at(self,part,len(self)-len(part))
	def join(self,source,/):
		a=like(self)
		for(b,c)in enumerate(list(source)):
			if b:extend(self,a)
			extend(_text(c),a)
		return finished(a)
	def isdigit(self):return len(self)>0 and all('0'<=_ascii(a)<='9'for a in self)
	def isalpha(self):return len(self)>0 and all(97<=ord(_ascii(a))|32<=122 for a in self)
	def islower(self):return _has_any(self,'a','z')and not _has_any(self,'A','Z')
	def isupper(self):return _has_any(self,'A','Z')and not _has_any(self,'a','z')
	def lower(self):return _with_case(self,'A','Z')
	def upper(self):return _with_case(self,'a','z')
""")
__bundle__.add('contestkit._runtime.storage', 'contestkit/_runtime/storage.py', r"""
from __future__ import annotations
from.._compiler.primitives import apart,as_item,blank,drop,header,item_bytes,keep,like,malloc,move,peek,poke,put,release,state
from.._native.kinds import BLOCK,CAPACITY,DATA,DEBT,LENGTH,SPARE_SORTS,SPARES
_NEXT,_PREVIOUS,_SORT,_NEXT_SPARE,_WORDS=range(5)
_STEP=32
@apart
def allocate(size):
	poke(state(),DEBT,peek(state(),DEBT)+size);b=(size+_STEP-1)//_STEP
	if b<SPARE_SORTS and(a:=peek(state(),SPARES+b)):poke(state(),SPARES+b,peek(a,_NEXT_SPARE));return a+8*_WORDS
	a=malloc(b*_STEP+8*_WORDS)
	if not a:raise MemoryError('out of memory')
	c=peek(state(),_NEXT);poke(a,_NEXT,c);poke(a,_PREVIOUS,state());poke(a,_SORT,b);poke(c,_PREVIOUS,a);poke(state(),_NEXT,a);return a+8*_WORDS
def free(address):
	if not address:return
	a=address-8*_WORDS
	if(b:=peek(a,_SORT))<SPARE_SORTS:poke(a,_NEXT_SPARE,peek(state(),SPARES+b));poke(state(),SPARES+b,a)
	else:poke(peek(a,_PREVIOUS),_NEXT,peek(a,_NEXT));poke(peek(a,_NEXT),_PREVIOUS,peek(a,_PREVIOUS));release(a)
def dispose(address):
	a=peek(address,_NEXT)
	while a!=address:b,a=a,peek(a,_NEXT);release(b)
	return 0
@apart
def reserve(items,capacity,front=0):a=item_bytes(items);b=allocate((front+capacity)*a);move(b+front*a,header(items,DATA),len(items)*a);free(header(items,BLOCK));header(items,BLOCK,b);header(items,DATA,b+front*a);header(items,CAPACITY,capacity)
def with_room(model,capacity):
	a=like(model)
	if capacity>0:reserve(a,capacity)
	return a
def push(items,value):
	value,a=as_item(items,value),len(items)
	if a==header(items,CAPACITY):reserve(items,4*a+8 if a<64 else 2*a)
	put(items,a,value,is_new=True);header(items,LENGTH,a+1)
def stretch(items,first,count):
	a=with_room(items,count);move(header(a,DATA),header(items,DATA)+first*item_bytes(items),count*item_bytes(items));header(a,LENGTH,count)
	for b in range(count):keep(a,b)
	return a
def blanks(model,count):
	a=with_room(model,count)
	for b in range(count):blank(a,b)
	header(a,LENGTH,count);return a
def open_gap(items,at,count):
	b,a=item_bytes(items),len(items)+count
	if at==0 and count==1:
		if not header(items,BLOCK)or header(items,DATA)-b<header(items,BLOCK):reserve(items,2*a,a)
		_shift_start(items,-1)
	else:
		if a>header(items,CAPACITY):reserve(items,2*a)
		c=header(items,DATA)+at*b;move(c+count*b,c,(len(items)-at)*b)
	header(items,LENGTH,a)
def cut(items,at,count):
	for d in range(at,at+count):drop(items,d)
	a,b=item_bytes(items),len(items)-at-count
	if b and not at:_shift_start(items,count)
	elif b:c=header(items,DATA)+at*a;move(c,c+count*a,b*a)
	header(items,LENGTH,len(items)-count)
def _shift_start(items,count):header(items,DATA,header(items,DATA)+count*item_bytes(items));header(items,CAPACITY,header(items,CAPACITY)-count)
""")
__bundle__.add('contestkit._runtime.sequences', 'contestkit/_runtime/sequences.py', r"""
from __future__ import annotations
from sys import maxsize
from.._compiler.primitives import NOTHING,as_item,by_type,equal,finished,header,integer_of,item,place,put
from.._native.kinds import CAPACITY,CHANGES,LENGTH
from.iterators import Generated,contains,span
from.sorting import reverse,sort
from.storage import cut,open_gap,push,reserve,stretch,with_room
def _extend_by_any(source,items):
	for a in source:push(items,a)
def _extend_by_sequence(source,items):
	a,b=len(items),len(source)
	if a+b>header(items,CAPACITY):reserve(items,max(a+b,2*a))
	for c in range(b):put(items,a+c,as_item(items,item(source,c)),is_new=True)
	header(items,LENGTH,a+b)
extend=by_type(_extend_by_any,**dict.fromkeys(('list','deque','bytearray','bytes','str'),_extend_by_sequence))
def _first_difference(first,second):
	for a in range(min(len(first),len(second))):
		if not equal(item(first,a),item(second,a)):return a
	return-1
def _index(items,value,first,stop):
	for a in span(len(items),first,stop,1):
		if equal(item(items,a),value):return a
	raise ValueError('the value is not there')
class Ordered:
	def _start(self):return 0
	def _next(self,at):
		if at<len(self):return True,item(self,at),at+1
		return False,NOTHING,at+1
	def __len__(self):return len(self)
	def __contains__(self,value):return contains(self,value)
	def __eq__(self,other):return len(self)==len(other)and _first_difference(self,other)<0
	def __lt__(self,other):a=_first_difference(self,other);return len(self)<len(other)if a<0 else item(self,a)<item(other,a)
	def __le__(self,other):a=_first_difference(self,other);return len(self)<=len(other)if a<0 else item(self,a)<=item(other,a)
	def __add__(self,other):a=with_room(self,len(self)+len(other));extend(self,a);extend(other,a);return finished(a)
	def __mul__(self,times):
		times=integer_of(times)if len(self)else 0;a=with_room(self,len(self)*times)
		for b in range(times):_extend_by_sequence(self,a)
		return finished(a)
	__rmul__=__mul__
	def index(self,value,first=0,stop=maxsize,/):return _index(self,value,integer_of(first),integer_of(stop))
	def count(self,value,/):
		a=0
		for b in self:a+=equal(b,value)
		return a
def _picked(items,indexes):
	a=with_room(items,len(indexes))
	for b in indexes:push(a,item(items,b))
	return finished(a)
def _copied(items,indexes):return stretch(items,indexes.start,len(indexes))if indexes.step==1 else _picked(items,indexes)
_slice=by_type(_picked,list=_copied,bytearray=_copied,bytes=_copied)
class Sliceable(Ordered):
	def _get_slice(self,first,stop,step):return _slice(self,span(len(self),first,stop,step))
class Tuple(Sliceable):
	def _create(self,source=(),/):extend(source,self)
	def _add(self,value):push(self,value)
	_add_all=_create
class Changeable(Ordered):
	def _note(self):pass
	def append(self,value,/):push(self,value);self._note()
	def extend(self,source=(),/):
		a=len(self);extend(source,self)
		if len(self)!=a:self._note()
	_create=_add_all=extend;_add=append
	def insert(self,index,value,/):value,a=as_item(self,value),span(len(self),integer_of(index),None,1).start;open_gap(self,a,1);put(self,a,value,is_new=True);self._note()
	def _pop(self,index=-1,/):
		if not len(self):raise IndexError('pop from an empty container')
		a=place(self,index)if index!=-1 else len(self)-1;b=item(self,a);cut(self,a,1);self._note();return b
	def __delitem__(self,index):self._pop(index)
	def remove(self,value,/):self._pop(self.index(value))
	def clear(self):
		if len(self):cut(self,0,len(self));self._note()
	def reverse(self):reverse(self);self._note()
	def copy(self):return stretch(self,0,len(self))
	def __iadd__(self,source):self.extend(source);return self
	def __imul__(self,times):
		if times<1:self.clear()
		self.extend(self*(times-1));return self
class Resizable(Changeable,Sliceable):
	pop=Changeable._pop
	def _set_slice(self,first,stop,step,source):
		b=with_room(self,0);extend(source,b);a=span(len(self),first,stop,step)
		if len(a)==len(b):
			for(c,d)in enumerate(a):put(self,d,item(b,c))
		elif a.step==1:
			cut(self,a.start,len(a));open_gap(self,a.start,len(b))
			for(c,e)in enumerate(b):put(self,a.start+c,e,is_new=True)
		else:raise ValueError('an extended slice takes as many items as it has')
	def _delete_slice(self,first,stop,step):
		a=span(len(self),first,stop,step)
		if a.step==1:cut(self,a.start,len(a))
		else:self[:]=(c for(b,c)in enumerate(self)if b not in a)
class List(Resizable):sort=sort
class Deque(Changeable):
	def _note(self):header(self,CHANGES,header(self,CHANGES)+1)
	def _start(self):return 0,header(self,CHANGES)
	def _next(self,cursor):
		a,b=cursor;self._expect(b)
		if a<len(self):return True,item(self,a),(a+1,b)
		return False,NOTHING,cursor
	def _reversed(self):a=header(self,CHANGES);return Generated(lambda at:(self._expect(a),item(self,at)),range(len(self)-1,-1,-1))
	def _expect(self,changes):
		if changes!=header(self,CHANGES):raise RuntimeError('deque mutated during iteration')
		return True
	def appendleft(self,value,/):self.insert(0,value)
	def extendleft(self,source,/):
		for a in list(source):self.insert(0,a)
	def pop(self):return self._pop()
	def popleft(self):return self._pop(0)
	def rotate(self,steps=1,/):
		if len(self)>1:
			a=integer_of(steps)%len(self)
			for b in range(a if 2*a<=len(self)else 0):self.appendleft(self.pop())
			for b in range(len(self)-a if 2*a>len(self)else 0):self.append(self.popleft())
			self._note()
def _zeros(count,made):
	if count<0:raise ValueError('negative count')
	for a in range(count):push(made,0)
_fill_bytes=by_type(extend,int=_zeros,bool=_zeros,numpy=_zeros,array='Making bytes of {}',row='Making bytes of {}')
def _within_a_byte(value):
	if not 0<=value<256:raise ValueError('byte must be in range(0, 256)')
	return value
_byte=by_type('Looking for {} among bytes',int=_within_a_byte,bool=_within_a_byte)
class Bytes(Sliceable):
	def _create(self,source=0,/):_fill_bytes(source,self)
	_add=Tuple._add
	def __contains__(self,value):return contains(self,_byte(value))
	def index(self,value,first=None,stop=None,/):return _index(self,_byte(value),first,stop)
	def count(self,value,/):return _count(self,_byte(value))
_count=Ordered.count
class Bytearray(Bytes,Resizable):pass
""")
__bundle__.add('contestkit._runtime.tables', 'contestkit/_runtime/tables.py', r"""
from __future__ import annotations
import collections
from typing import NamedTuple
from.._compiler.primitives import NOTHING,apart,by_type,equal,item,leading_zeros,like,once,put,shifted_down,wrapping_multiply
from.._native.twins import TABLES
from.hashing import hash_
from.iterators import or_else,unchanged
from.storage import blanks,push,with_room
_GOLDEN=0x9e3779b97f4a7c15-(1<<64)
_IGNORES_ZEROS=collections.Counter(key=0)==collections.Counter()
class View(NamedTuple):
	table:Any;part:Any
	def _start(self):return start_of(self.table)
	def _next(self,cursor):
		b=self.table;a,c,d=cursor
		if c!=b.size:raise RuntimeError('dictionary changed size during iteration')
		if d!=b._added:raise OverflowError('a kernel cannot follow keys that change during iteration')
		while a<len(b.alive):
			a+=1
			if item(b.alive,a-1):return True,self.part(b,a-1),(a,c,d)
		return False,NOTHING,cursor
	def __len__(self):return self.table.size
class Keys(NamedTuple):
	table:Any
	def _start(self):return start_of(self.table)
	def _next(self,cursor):return self.table._next(cursor)
	def __len__(self):return self.table.size
	def __contains__(self,key):return key in self.table
def start_of(table):return 0,table.size,table._added
def _key(table,at):return item(table.keys_,at)
def _value(table,at):return item(table.values_,at)
def _entry(table,at):return item(table.keys_,at),item(table.values_,at)
def _pairs_of_table(source):return source.items()
_pairs=by_type(unchanged,**dict.fromkeys(TABLES,_pairs_of_table))
def _same_entries(other,table):return len(table)==len(other)and all(a in other and equal(b,other[a])for(a,b)in table.items())
def _no_default(default):raise KeyError('the key is not there')
_default=by_type(unchanged,helper=_no_default)
class Dict:
	def _empty(self):self.keys_,self.values_,self.alive,self._slots=[],[],bytearray(),[-1];self.size=self._filled=self._added=0
	def _create(self,source=(),/):self._empty();self.update(source)
	@apart
	def _index(self):
		if self.size<len(self.alive):
			b,c=with_room(self.keys_,self.size),with_room(self.values_,self.size)
			for(e,f)in View(self,_entry):push(b,e);push(c,f)
			self.keys_,self.values_,self.alive=b,c,bytearray(b'\x01')*self.size
		self._slots,self._filled=blanks(self._slots,8<<self.size.bit_length()>>1),self.size
		for d in range(self.size):
			a=self._home(item(self.keys_,d))
			while item(self._slots,a):a=a+1&len(self._slots)-1
			put(self._slots,a,d+1)
	def _home(self,key):return shifted_down(wrapping_multiply(hash_(key),_GOLDEN),leading_zeros(len(self._slots))+1)
	def _find(self,key):
		if len(self._slots)==1:_index(self)
		a=self._home(key)
		while(c:=item(self._slots,a)):
			b=c-1
			if b<len(self.alive)and item(self.alive,b)and equal(item(self.keys_,b),key):return b
			a=a+1&len(self._slots)-1
		return~a
	def _missing(self,key):raise KeyError('the key is not there')
	def __getitem__(self,key):a=self._find(key);return item(self.values_,a)if a>=0 else self._missing(key)
	def __setitem__(self,key,value):
		a=self._find(key)
		if a>=0:put(self.values_,a,value);return
		push(self.keys_,key);push(self.values_,value);push(self.alive,1);put(self._slots,~a,len(self.alive));self.size+=1;self._added+=1;self._filled+=1
		if 2*self._filled>len(self._slots):self._index()
	def __delitem__(self,key):self.pop(key)
	def __contains__(self,key):return self._find(key)>=0
	def __len__(self):return self.size
	def __eq__(self,other):return _same_entries(other,self)
	_start=start_of
	def _next(self,cursor):return View(self,_key)._next(cursor)
	def keys(self):return Keys(self)
	def values(self):return View(self,_value)
	def items(self):return View(self,_entry)
	def get(self,key,default=None,/):a=self._find(key);return item(self.values_,a)if a>=0 else default
	def setdefault(self,key,default=None,/):
		if key not in self:self[key]=default
		return self[key]
	def pop(self,key,default=_no_default,/):
		a=self._find(key)
		if a<0:return _default(default)
		put(self.alive,a,0);self.size-=1;return item(self.values_,a)
	def popitem(self):
		if not self.size:raise KeyError('the dictionary is empty')
		while 1:
			a=self.keys_.pop(),self.values_.pop()
			if self.alive.pop():self.size-=1;return a
	def update(self,source,/):
		for(a,b)in _pairs(source):self[a]=b
	def clear(self):a=self._added;self._empty();self._added=a
	def copy(self):return _copy(self)
_index=once(Dict._index)
def _copy(table):a=like(table);a.keys_,a.values_,a.alive=table.keys_[:],table.values_[:],table.alive[:];a.size,a._slots,a._filled=table.size,table._slots[:],table._filled;return a
def _made_by(factory):return factory()
_make=by_type(_made_by,NoneType=_no_default)
class Defaultdict(Dict):
	factory:Any
	def _create(self,factory=None,source=(),/):self._empty();self.factory=factory;self.update(source)
	def _missing(self,key):a=self[key]=_make(self.factory);return a
	def copy(self):a=_copy(self);a.factory=self.factory;return a
def _count_each(source,counter):
	for a in source:counter[a]+=1
def _add_counts(source,counter):
	c=not counter
	for(a,b)in source.items():counter[a]=b if c else b+counter[a]
def _same_counts(other,counter):return all(counter[a]==other[a]for b in(counter,other)for a in b)
_equals=by_type(_same_entries,Counter=_same_counts if _IGNORES_ZEROS else _same_entries)
_count=by_type(_count_each,**dict.fromkeys(TABLES,_add_counts))
class Counter(Dict):
	def _missing(self,key):return 0
	def __eq__(self,other):return _equals(other,self)
	def __delitem__(self,key):self.pop(key,None)
	def update(self,source,/):_count(or_else(source,()),self)
	def most_common(self,n=None):return sorted(self.items(),key=lambda entry:entry[1],reverse=True)[:max(or_else(n,self.size),0)]
	def total(self):return sum(self.values())
""")
__bundle__.add('contestkit._runtime.hashing', 'contestkit/_runtime/hashing.py', r"""
from __future__ import annotations
import sys
from.._compiler.primitives import address_of,bits_of,by_type,fold,integer_of,own_hash,shifted_down,shifted_up,wrapping_add,wrapping_multiply
_MODULUS,_INFINITY,_NONE=sys.hash_info.modulus,sys.hash_info.inf,4238894112
_PRIME_1,_PRIME_2,_PRIME_5=0x9e3779b185ebca87-(1<<64),0xc2b2ae3d27d4eb4f-(1<<64),0x27d4eb2f165667c5
def _of_int(value):
	value=int(value)
	if 0<=value<_MODULUS:return value
	return value%_MODULUS if value>0 else _usable(value%-_MODULUS)
def _usable(code):return-2 if code==-1 else code
def _of_float(value):
	if value!=value:raise OverflowError('Python tells NaNs apart by their address, which a kernel does not know')
	b=bits_of(abs(value));a,c=b>>52,b&(1<<52)-1;e=c|1<<52 if a else c<<1;d=_INFINITY if a==2047 else(e<<(a-1075)%61)%_MODULUS;return _usable(-d)if value<0 else d
def _of_numpy(value):return hash_(value.item())
def _mixed(code,value):code=wrapping_add(code,wrapping_multiply(hash_(value),_PRIME_2));return wrapping_multiply(shifted_up(code,31)|shifted_down(code,33),_PRIME_1)
def _of_tuple(items):a=wrapping_add(fold(_mixed,_PRIME_5,items),len(items)^_PRIME_5^3527539);return 1546275796 if a==-1 else a
def _of_text(text):
	a=0
	for b in text:a=_mixed(a,ord(b))
	return shifted_down(a,1)
def _of_bytes(items):return shifted_down(_of_tuple(items),1)
def _of_none(value):return _NONE
def _by_address(value):return address_of(value)>>4
def _of_object(value):return _usable(integer_of(own_hash(value,_by_address)))
def _unhashable(value):raise TypeError('unhashable type')
hash_=by_type('Hashing {}',int=_of_int,bool=_of_int,float=_of_float,numpy=_of_numpy,tuple=_of_tuple,str=_of_text,bytes=_of_bytes,NoneType=_of_none,object=_of_object,**dict.fromkeys(('list','dict','deque','bytearray'),_unhashable))
""")
__bundle__.add('contestkit._runtime.sets', 'contestkit/_runtime/sets.py', r"""
from __future__ import annotations
from.._compiler.primitives import NOTHING,apart,by_type,equal,item,once,put,shifted_down,shifted_up,wrapping_add
from.._native.twins import EMPTY,VACATED
from.hashing import hash_
from.storage import blanks
_SMALLEST,_NEIGHBOURS,_LARGE=8,9,50000
class Frozenset:
	def _prepare(self):
		if self._filled<0:_spread(self)
	@apart
	def _spread(self):
		f,self._keys=self._keys,blanks(self._keys,len(self._hashes));self._hashes=self._hashes[:];self._filled=len(self._hashes)-self._hashes.count(EMPTY);a,b=0,False
		for(e,c)in enumerate(self._hashes):
			if c!=EMPTY and c!=VACATED:d,a=item(f,a),a+1;b|=hash_(d)!=c;put(self._keys,e,d);put(self._hashes,e,hash_(d))
		if b:self._resize(len(self._hashes)-1)
	@apart
	def _resize(self,least):
		d,b,c=self._hashes,self._keys,max(1<<least.bit_length(),_SMALLEST);self._hashes,self._keys,self._filled=[EMPTY]*c,blanks(b,c),self.size
		for(e,a)in enumerate(d):
			if a!=EMPTY and a!=VACATED:self._take(~self._probe(a,lambda slot:False),a,item(b,e))
	def _take(self,slot,code,key):put(self._hashes,slot,code);put(self._keys,slot,key);self._sieve|=shifted_up(1,code&63)
	def _probe(self,code,is_wanted):
		g,c,d=self._hashes,code,-1;e=len(g)-1;a=code&e
		while 1:
			for b in range(a,a+(_NEIGHBOURS+1 if a+_NEIGHBOURS<=e else 1)):
				f=item(g,b)
				if f==EMPTY:return~(b if d<0 else d)
				if f==code and is_wanted(b):return b
				if f==VACATED:d=b
			c=shifted_down(c,5);a=wrapping_add(5*a+1,c)&e
	def _find(self,key):self._prepare();return self._probe(hash_(key),lambda slot:equal(item(self._keys,slot),key))
	def _start(self):self._prepare();return 0,self.size
	def _next(self,cursor):
		a,b=cursor
		if b!=self.size:raise RuntimeError('Set changed size during iteration')
		while a<len(self._hashes):
			c,a=item(self._hashes,a),a+1
			if c!=EMPTY and c!=VACATED:return True,item(self._keys,a-1),(a,b)
		return False,NOTHING,cursor
	def __contains__(self,key):return self._sieve>>(hash_(key)&63)&1==1 and self._find(key)>=0
	def __len__(self):return self.size
	def __eq__(self,other):return len(self)==len(other)and other.issuperset(self)
	def __le__(self,other):return other.issuperset(self)
	def __lt__(self,other):return len(self)<len(other)and other.issuperset(self)
	def issuperset(self,source,/):return all(a in self for a in source)
	def issubset(self,source,/):return set(source).issuperset(self)
	def isdisjoint(self,source,/):return not any(a in self for a in source)
_spread=once(Frozenset._spread)
def _add_each(source,target):
	for a in source:target.add(a)
def _add_table(source,target):target._expect(len(source));_add_each(source,target)
def _add_set(source,target):
	source._prepare()
	if source is target or not source:return
	target._expect(len(source))
	if target._filled or len(target._hashes)!=len(source._hashes)or source._filled!=source.size:_add_each(source,target);return
	for(a,b)in enumerate(source._hashes):
		if b!=EMPTY:target._take(a,b,item(source._keys,a))
	target.size=target._filled=source.size;target.edits+=1
def _common_with_any(source,items):return{a for a in source if a in items}
def _common_with_set(other,items):
	if other is items:return set(items)
	return _common_with_any(items,other)if len(other)>len(items)else _common_with_any(other,items)
def _without_any(source,items):a=set(items);a.difference_update(source);return a
def _without_table(other,items):return _without_any(other,items)if len(items)>>2>len(other)else{a for a in items if a not in other}
_add_all=by_type(_add_each,set=_add_set,frozenset=_add_set,dict=_add_table)
_common=by_type(_common_with_any,set=_common_with_set,frozenset=_common_with_set)
_without=by_type(_without_any,**dict.fromkeys(('set','frozenset','dict'),_without_table))
class Set(Frozenset):
	def _create(self,source=(),/):self.finger=self.edits=0;self._keys=[];self.clear();self.update(source)
	def _expect(self,count):
		self._prepare()
		if(self._filled+count)*5>=(len(self._hashes)-1)*3:self._resize((self.size+count)*2);self.edits+=1
	def _grow(self):self._resize(self.size*(2 if self.size>_LARGE else 4));self.edits+=1
	def add(self,key,/):
		a=self._find(key)
		if a<0:
			b=item(self._hashes,~a)==EMPTY;self._take(~a,hash_(key),key);self.size+=1;self.edits+=1;self._filled+=b
			if b and self._filled*5>=(len(self._hashes)-1)*3:self._grow()
	def update(self,source,/):_add_all(source,self)
	_add,_add_all=add,update
	def _vacate(self,slot):put(self._hashes,slot,VACATED);self.size-=1;self.edits+=1
	def discard(self,key,/):
		if(a:=self._find(key))>=0:self._vacate(a)
	def remove(self,key,/):
		if(a:=self._find(key))<0:raise KeyError('the item is not there')
		self._vacate(a)
	def pop(self):
		if not self.size:raise KeyError('pop from an empty set')
		self._prepare();a=self.finger&len(self._hashes)-1
		while item(self._hashes,a)in(EMPTY,VACATED):a=a+1&len(self._hashes)-1
		self._vacate(a);self.finger=a+1;return item(self._keys,a)
	def clear(self):self._hashes,self._keys=[EMPTY]*_SMALLEST,blanks(self._keys,_SMALLEST);self.size=self._filled=self._sieve=0;self.edits+=1
	def copy(self):return set(self)
	def union(self,source,/):
		a=set(self)
		if source is not self:a.update(source)
		return a
	def intersection(self,source,/):return _common(source,self)
	def difference(self,source,/):return _without(source,self)
	def difference_update(self,source,/):
		if source is self:self.clear()
		self._prepare()
		for a in source:self.discard(a)
		if self._filled-self.size>(len(self._hashes)-1)//4:self._grow()
	__or__,__and__,__sub__=union,intersection,difference
	def __xor__(self,other):return set(other).__ixor__(self)
	def __ior__(self,other):self.update(other);return self
	def __iand__(self,other):a=self.intersection(other);self._hashes,self._keys,self._filled,self.size=a._hashes,a._keys,a._filled,a.size;self._sieve=a._sieve;self.edits+=1;return self
	def __isub__(self,other):self.difference_update(other);return self
	def __ixor__(self,other):
		if other is self:self.clear()
		for a in other:
			if a in self:self.discard(a)
			else:self.add(a)
		return self
""")
__bundle__.add('contestkit._runtime.ndarrays', 'contestkit/_runtime/ndarrays.py', r"""
from __future__ import annotations
from.._compiler.primitives import NOTHING,by_type,sides,view,without_numpy,zero_of_sum
from.iterators import span
class Scalar:
	def item(self):return without_numpy(self)
def _fill_with_number(value,array):
	for a in range(len(array)):array[a]=value
def _fill_with_items(values,array):
	if len(values)!=len(array)or _depth(values)!=array.ndim:raise OverflowError('a kernel puts only as many items as there are places')
	for(a,b)in enumerate(values):array[a]=b
def _fill_with_array(values,array):_fill_with_items(values.tolist(),array)
def _no_depth(value):return 0
def _depth_of_items(values):return 1+(_depth(values[0])if values else 0)
def _of_number(value):return value.item()
def _of_array(value):return value.tolist()
def _alone(value):return value,
def _all_items(array):return(b for a in array for b in _items(a))
_NUMBERS,_ARRAYS=('int','float','bool','numpy'),('array','row')
_fill=by_type('Filling an array with {}',**dict.fromkeys(_NUMBERS,_fill_with_number))
_assign=by_type(_fill,list=_fill_with_items,tuple=_fill_with_items,**dict.fromkeys(_ARRAYS,_fill_with_array))
_depth=by_type(_no_depth,list=_depth_of_items,tuple=_depth_of_items)
_as_python=by_type(_of_array,numpy=_of_number)
_items=by_type(_all_items,numpy=_alone)
def assign(array,value):_assign(value,array)
def _ordered(value):
	if value!=value:raise OverflowError('a kernel does not order NaNs')
	return value
class Array:
	@property
	def shape(self):return sides(self)
	@property
	def ndim(self):return len(sides(self))
	@property
	def size(self):
		a=1
		for b in sides(self):a*=b
		return a
	def _start(self):return 0
	def _next(self,at):
		if at<len(self):return True,self[at],at+1
		return False,NOTHING,at
	def fill(self,value,/):_fill(value,self)
	def tolist(self):return[_as_python(a)for a in self]
	def min(self):return min(map(_ordered,_items(self)))
	def max(self):return max(map(_ordered,_items(self)))
	def sum(self):
		a=zero_of_sum(self)
		for b in _items(self):a+=b
		return a
	def _get_slice(self,first,stop,step):a=span(len(self),first,stop,step);return view(self,a.start,len(a),a.step)
	def _set_slice(self,first,stop,step,value):_assign(value,self[first:stop:step])
""")
__bundle__.add('contestkit._runtime.integers', 'contestkit/_runtime/integers.py', r"""
from __future__ import annotations
from.._compiler.primitives import by_type,fold,integer_of,leading_zeros,ones
class Int:
	def bit_length(self):return 64-leading_zeros(abs(integer_of(self)))
	def bit_count(self):return ones(abs(integer_of(self)))
def natural_power(base,exponent):
	base,exponent,a=integer_of(base),integer_of(exponent),1
	while exponent:
		if exponent&1:a*=base
		exponent>>=1
		if exponent:base*=base
	return a
def power(base,exponent):return natural_power(base,exponent)if exponent>=0 else float(base)**float(exponent)
def _plain_power(modulus,base,exponent):return base**exponent
def _modular_power(modulus,base,exponent):
	modulus,base,exponent=integer_of(modulus),integer_of(base),integer_of(exponent)
	if not modulus:raise ValueError('pow() 3rd argument cannot be 0')
	if exponent<0:base,exponent=_inverse(base,abs(modulus)),-exponent
	a=1%modulus
	while exponent:
		if exponent&1:a=a*base%modulus
		base,exponent=base*base%modulus,exponent>>1
	return a
def _inverse(value,modulus):
	b,a,c,d=value%modulus,modulus,1,0
	while a:e=b//a;b,a,c,d=a,b%a,d,c-e*d
	if b!=1:raise ValueError('base is not invertible for the given modulus')
	return c
_power=by_type(_modular_power,NoneType=_plain_power)
def pow_(base,exp,mod=None):return _power(mod,base,exp)
def divmod_(first,second,/):return first//second,first%second
def _gcd(first,second):
	second=abs(integer_of(second))
	while second:first,second=second,first%second
	return first
def _lcm(first,second):return first and abs(first//_gcd(first,second)*integer_of(second))
def gcd(*numbers):return fold(_gcd,0,numbers)
def lcm(*numbers):return fold(_lcm,1,numbers)
def isqrt(number,/):
	number=_natural(number);a=int(number**.5)+1
	while a and a>number//a:a-=1
	return a
def perm(count,chosen,/):
	count,chosen,a=_natural(count),_natural(chosen),1
	if chosen>count:return 0
	for b in range(count-chosen+1,count+1):a*=b
	return a
def factorial(count,/):return perm(count,count)
def comb(count,chosen,/):
	count,chosen=_natural(count),_natural(chosen);a=int(chosen<=count)
	for b in range(min(chosen,count-chosen)):c=_gcd(a,b+1);a=a//c*((count-b)//((b+1)//c))
	return a
def _natural(number):
	if number<0:raise ValueError('the number must not be negative')
	return integer_of(number)
""")
__bundle__.add('contestkit._runtime.floats', 'contestkit/_runtime/floats.py', r"""
from __future__ import annotations
from math import inf,pi,sqrt
from.._compiler.primitives import bits_of,by_count,by_type,checks_domains,float_of,integer_of,of_c,truncated
_DEGREE,_RADIAN=pi/180,180/pi
_pow,_fmod,_fma,_scaled,_log,_atan2=map(of_c,('pow','fmod','fma','scalb','log','atan2'))
_floor,_ceil,_rint,fabs,copysign=(of_c(f'llvm.{a}.f64')for a in('floor','ceil','rint','fabs','copysign'))
def isnan(value,/):return float_of(value)!=float_of(value)
def isinf(value,/):return fabs(value)==inf
def isfinite(value,/):return fabs(value)<inf
def checked(function,can_overflow,value,/):
	a=function(value)
	if checks_domains()and not isfinite(a)and(isfinite(value)or isnan(a)and not isnan(value)):
		if can_overflow and isinf(a):raise OverflowError('math range error')
		raise ValueError('math domain error')
	return a
def _natural_log(value,/):return checked(_log,False,value)
def _log_to_base(value,base,/):return _natural_log(value)/_natural_log(base)
log=by_count(_natural_log,_log_to_base)
def atan2(y,x,/):return _atan2(y,x)
def fmod(first,second,/):
	a=_fmod(first,second)
	if checks_domains()and isnan(a)and not(isnan(first)or isnan(second)):raise ValueError('math domain error')
	return a
def pow_(base,exponent,/):
	a=_pow(base,exponent)
	if checks_domains()and not isfinite(a)and isfinite(base)and isfinite(exponent):
		if isinf(a)and base:raise OverflowError('math range error')
		raise ValueError('math domain error')
	return a
def float_power(base,exponent):
	a=_pow(base,exponent)
	if checks_domains()and not isfinite(a)and isfinite(base)and isfinite(exponent):
		if not base:raise ZeroDivisionError('zero to a negative power')
		raise OverflowError('the power is too large, or a complex number')
	return a
def float_divmod(first,second):
	a=_fmod(first,second);b=(first-a)/second
	if not a:a=copysign(.0,second)
	elif(a<0)!=(second<0):a,b=a+second,b-1
	if not b:return copysign(.0,first/second),a
	c=_floor(b);return c+1 if b-c>.5 else c,a
def radians(angle,/):return float_of(angle)*_DEGREE
def degrees(angle,/):return float_of(angle)*_RADIAN
def hypot(*sides):return _norm(sides)
def dist(first,second,/):
	if len(first)!=len(second):raise ValueError('both points must have the same number of dimensions')
	return _norm([float_of(a)-float_of(b)for(a,b)in zip(first,second)])
def _norm(sides):
	a,e=.0,False
	for d in sides:a,e=max(a,fabs(d)),e or isnan(d)
	if a==inf or e or not a:return inf-inf if e and a!=inf else a
	h=(bits_of(a)>>52)-1022
	if h<-1000:raise OverflowError('the sides are too small for a kernel')
	g,b,c=_scaled(1.,-h),1.,.0
	for d in sides:b,c=_with_product(b,c,fabs(d)*g,fabs(d)*g)
	f=sqrt(b-1+c);b,c=_with_product(b,c,-f,f);return(f+(b-1+c)/(2*f))/g
def _with_product(high,low,first,second):a=first*second;b=high+a;return b,low+(_fma(first,second,-a)+(high-b+a))
def _floor_of_float(value,/):return truncated(_floor(value))
def _ceil_of_float(value,/):return truncated(_ceil(value))
def _round_float(value,/):return truncated(_rint(value))
def _round_numpy(value,/):return round(value.item())
floor=by_type(_floor_of_float,int=integer_of,bool=integer_of)
ceil=by_type(_ceil_of_float,int=integer_of,bool=integer_of)
round_=by_type('Rounding {}',float=_round_float,int=integer_of,bool=integer_of,numpy=_round_numpy)
class Float:
	def is_integer(self):return isfinite(self)and _floor(self)==self
""")
__bundle__.add('contestkit._runtime.combinatorics', 'contestkit/_runtime/combinatorics.py', r"""
from __future__ import annotations
from typing import NamedTuple
from.._compiler.primitives import NOTHING,advance,by_type,fold,start
from.iterators import Flattened,or_else
class Accumulated(NamedTuple):
	source:Any;function:Any
	def _start(self):return start(self.source),False,NOTHING
	def _next(self,cursor):
		b,a,c=advance(self.source,cursor[0])
		if b and cursor[1]:a=self.function(cursor[2],a)
		return b,a,(c,True,a)
class Picked(NamedTuple):
	pool:Any;indexes:Any;step:Any
	def _start(self):return False
	def _next(self,has_begun):
		if self.step(self.indexes,len(self.pool))if has_begun else max(self.indexes,default=-1)<len(self.pool):return True,tuple(self.pool[a]for a in self.indexes),True
		return False,NOTHING,True
def chain(*sources):return Flattened(sources)
def _next_product(indexes,count):
	for a in reversed(range(len(indexes))):
		indexes[a]=(indexes[a]+1)%count
		if indexes[a]:return True
	return False
def _next_combination(indexes,count):
	for a in reversed(range(len(indexes))):
		if indexes[a]<count-len(indexes)+a:indexes[a:]=range(indexes[a]+1,indexes[a]+1+len(indexes)-a);return True
	return False
def _next_permutation(indexes,count):
	for b in reversed(range(len(indexes))):
		for c in range(indexes[b]+1,count):
			if c not in indexes or indexes.index(c)>b:
				indexes[b],a=c,0
				for d in range(b+1,len(indexes)):
					while a in indexes and indexes.index(a)<d:a+=1
					indexes[d]=a
				return True
	return False
def _natural(count):
	if count<0:raise ValueError('the count must not be negative')
	return count
def combinations(iterable,r):return Picked(list(iterable),list(range(_natural(r))),_next_combination)
def permutations(iterable,r=None):a=list(iterable);return Picked(a,list(range(_natural(or_else(r,len(a))))),_next_permutation)
def product(*sources,repeat=None):return _product(repeat,*sources)
def _product_of_each(repeat,*sources):return fold(_times,((),),sources)
def _product_of_one(repeat,source):return Picked(list(source),[0]*_natural(repeat),_next_product)
def _times(earlier,source):a=list(source);return(b+(c,)for b in earlier for c in a)
_product=by_type(_product_of_one,NoneType=_product_of_each)
def accumulate(iterable,func=None):return Accumulated(iterable,or_else(func,lambda first,second:first+second))
class Paired(NamedTuple):
	source:Any
	def _start(self):return start(self.source),False,NOTHING
	def _next(self,cursor):
		a,c,d=cursor
		while 1:
			e,b,a=advance(self.source,a)
			if c or not e:return e,(d,b),(a,True,b)
			c,d=True,b
def pairwise(source,/):return Paired(source)
""")
__bundle__.add('contestkit._runtime.clocks', 'contestkit/_runtime/clocks.py', r"""
from __future__ import annotations
from.._compiler.primitives import clock
_WALL,_MONOTONIC,_PROCESS=0,1,2
def time():return clock(_WALL)/1e9
def monotonic():return clock(_MONOTONIC)/1e9
def process_time():return clock(_PROCESS)/1e9
""")
__bundle__.add('contestkit._runtime.exchange', 'contestkit/_runtime/exchange.py', r"""
from __future__ import annotations
from.._compiler.primitives import of_cpython,peek,poke
from.._native.kinds import COMPARE,READ,WRITE
_CLASS=object.__basicsize__//8-1
_size,_get,_set=map(of_cpython,('PyList_Size','PyList_GetItem','PyList_SetItem'))
_word_of,_int_of=map(of_cpython,('PyLong_AsLongLongAndOverflow','PyLong_FromLongLong'))
def exchange(task,rows,items,before,cls,overflow):
	a=0
	for f in range(_size(rows)):
		b=_get(rows,f)
		for c in range(_size(b)):
			if task!=WRITE:
				d=_get(b,c)
				if peek(d,_CLASS)!=cls:return 0
				e=_word_of(d,overflow)
				if peek(overflow,0)or task==COMPARE and e!=peek(before,a):return 0
				if task==READ:poke(items,a,e)
			elif peek(items,a)!=peek(before,a):_set(b,c,_int_of(peek(items,a)))
			a+=1
	return 1
""")
__bundle__.add('contestkit._boards.instructions', 'contestkit/_boards/instructions.py', r"""
from __future__ import annotations
from llvmlite import ir
from.._compiler import containers,numbers
from contestkit._compiler.emitter import DEAD,NO_VALUE,WORD,Val,boolean,integer,packed
from.._compiler.obstacles import Obstacle
from.._compiler.operators import any_bit
from.._native.kinds import NONE,Either,Foreign
from.vectorising import vectorise
def _holds(operation,emitter,/,packed,index):return boolean(any_bit(emitter,emitter.builder.and_(_vector(operation,emitter,packed),_cell(operation,emitter,index))))
def _toggle(operation,emitter,/,packed,index):a=_cell(operation,emitter,index);emitter.check(emitter.builder.not_(any_bit(emitter,a)),ValueError,'the cell is outside the grid','index');return _board(operation,emitter.builder.xor(_vector(operation,emitter,packed),a))
def _apply(operation,emitter,/,*boards):
	if len(boards)!=operation.arity:raise Obstacle(f'This function was compiled for {operation.arity} boards. Pass that many.')
	return _board(operation,_vectorised(operation,emitter,[_vector(operation,emitter,a)for a in boards]))
def _search(operation,emitter,/,terrain,start,goal,limit,trail=NO_VALUE):
	a,h=emitter.builder,operation.layout.grid;o,i,p=(_vector(operation,emitter,v)for v in(terrain,start,goal))
	if not(limit:=numbers.index(emitter,limit)).parts:return DEAD
	j=WORD(h.height*h.width);k=a.select(emitter.compare('<',limit.word,j),limit.word,j);q=a.block;d,f,l,g=(a.append_basic_block()for w in range(4));a.branch(d);a.position_at_end(d);b,e=a.phi(WORD),a.phi(i.type);m=a.and_(e,p);a.cbranch(any_bit(emitter,m),g,f);a.position_at_end(f);a.cbranch(emitter.compare('<',b,k),l,g)
	def note(boards):return boards if boards.kind==NONE else containers.set_item(emitter,boards,integer(b),_board(operation,e))
	a.position_at_end(l);emitter.split(trail,note);r=_vectorised(operation,emitter,[o,e])
	for(n,s,t)in((b,WORD(0),a.add(b,WORD(1),flags=['nsw','nuw'])),(e,i,r)):n.add_incoming(s,q);n.add_incoming(t,a.block)
	a.branch(d);a.position_at_end(g);c=a.phi(ir.IntType(1));c.add_incoming(c.type(1),d);c.add_incoming(c.type(0),f);u=packed('tuple',[integer(b),_board(operation,m)]);return emitter.branch(a.and_(c,emitter.compare('>=',k,0)),lambda:u,lambda:NO_VALUE)
ROLES={'holds':_holds,'toggle':_toggle,'apply':_apply,'search':_search}
def _board(operation,vector):return Val(Foreign(operation.layout.label,operation.layout.size),(vector,))
def _vector(operation,emitter,value):
	a=Foreign(operation.layout.label,operation.layout.size)
	if isinstance(value.kind,Either)and set(value.kind.members)=={a,NONE}:value=emitter.split(value,lambda each:each if each.parts else emitter.fail(TypeError,'None is no board'))
	if value.kind!=a:raise emitter.cannot('Using {} as a board of this grid',value,advice='Pack each board before the call.')
	return value.word
def _vectorised(operation,emitter,vectors):
	if not emitter.is_final:return ir.VectorType(WORD,operation.layout.size)(None)
	return vectorise(emitter.builder,operation.graph(),vectors)
def _cell(operation,emitter,index):
	b,a=emitter.builder,operation.layout;d,e=ir.VectorType(WORD,a.size),a.grid.full.bit_length()
	if not((index:=numbers.index(emitter,index)).parts and emitter.is_final):return d(None)
	if a.label not in b.module.globals:f=[d(a.split(1<<h&a.grid.full))for h in range(e+1)];g=ir.GlobalVariable(b.module,ir.ArrayType(d,len(f)),a.label);g.initializer,g.global_constant=g.value_type(f),True
	c=index.word
	if emitter.checks('index'):emitter.check(emitter.compare('<',c,0),ValueError,'negative shift count');c=b.select(emitter.compare('<',c,e),c,WORD(e))
	return b.load(b.gep(b.module.globals[a.label],[WORD(0),c],inbounds=True))
""")
__bundle__.add('contestkit._boards.vectorising', 'contestkit/_boards/vectorising.py', r"""
from __future__ import annotations
from llvmlite import ir
__import__('contestkit._boards.layout')
__import__('contestkit._boards.tracing')
_ALL=(1<<64)-1
def vectorise(builder,graph,inputs):
	b=graph.layout;c=_Writer(builder,b);graph.result.needed=(1<<b.lanes(1)*b.lane_bits)-1
	for a in reversed(graph.nodes):_pass_needs_on(a)
	for a in graph.nodes:
		if a.operator=='input':c.pages[a.number,0]=inputs[a.number],b.split(a.possible)
		else:c.write(a)
	return c.page(graph.result,0)[0]
class _Writer:
	def __init__(self,builder,layout):self._builder=builder;self._layout=layout;self._vector=ir.VectorType(ir.IntType(64),layout.size);self._page_bits=layout.lanes(1)*layout.lane_bits;self.pages={}
	def page(self,node,number):return self.pages.get((node.number,number))or(self._vector(None),[0]*self._layout.size)
	def write(self,node):
		for a in range(-(-(node.needed&node.possible).bit_length()//self._page_bits)):
			if node.operator=='constant':d=self._words(node.possible,a);b,c=self._vector(d),d
			elif node.operator=='shift':b,c=self._shift(node,a)
			else:b,c=self._combine(node,a)
			e=self._words(node.needed&~node.possible,a);self.pages[node.number,a]=b,[f&~g for(f,g)in zip(c,e)]
	def _words(self,value,page):return self._layout.split(value>>page*self._page_bits&(1<<self._page_bits)-1)
	def _combine(self,node,number):
		a=self._builder;(b,c),(d,e)=(self.page(h,number)for h in node.operands);f=zip(c,e)
		if node.operator=='+':return a.add(b,d),[_ALL]*len(c)
		if node.operator!='&':g=a.or_ if node.operator=='|'else a.xor;return g(b,d),[i|j for(i,j)in f]
		if node.operands[1].operator=='constant'and not any(k&~l for(k,l)in f):return b,c
		return a.and_(b,d),[m&n for(m,n)in zip(c,e)]
	def _shift(self,node,number):
		b,h=self._builder,self._layout.size;l=self._words(node.needed,number);d,e=self.page(node,number)
		for((m,B),n)in self._rounds(node,number).items():
			i,o=self.page(node.operands[0],m);j,f,g=zip(*(n.get(k,(k,0,0))for k in range(h)));p=ir.VectorType(ir.IntType(32),h)(list(j));a=b.shuffle_vector(i,i,p);a=b.shl(a,self._vector([max(q,0)for q in f]));a=b.lshr(a,self._vector([max(-r,0)for r in f]));c=[o[s]<<64+t>>64&_ALL for(s,t)in zip(j,f)]
			if any(u&v&~w for(u,v,w)in zip(c,l,g)):a=b.and_(a,self._vector(list(g)));c=[x&y for(x,y)in zip(c,g)]
			d=b.or_(d,a);e=[z|A for(z,A)in zip(e,c)]
		return d,e
	def _rounds(self,node,number):
		a=self._layout;p,f=divmod(-node.operands[1],a.lane_bits);j=a.lane_mask>>f;g={}
		for h in range(number*a.lanes(1),(number+1)*a.lanes(1)):
			b,k=a.place(h);m=(node.needed&node.possible)>>h*a.lane_bits&a.lane_mask
			for(q,c,i)in((0,m&j,-f),(1,m&~j,a.lane_bits-f)):
				if c:d,r=a.place(h+p+q);n=b%a.size,d,k+i-r;g[n]=g.get(n,0)|c<<k
		l={}
		for((b,d,i),c)in g.items():
			o,e=d//a.size,0
			while b in l.setdefault((o,e),{}):e+=1
			l[o,e][b]=d%a.size,i,c
		return l
def _pass_needs_on(node):
	if not node.operands:return
	a=node.needed;c,b=node.operands
	if node.operator=='shift':c.needed|=(a>>b if b>0 else a<<-b)&c.possible
	elif node.operator=='&':c.needed|=a&b.possible;b.needed|=a&(c.possible|~b.possible)
	else:
		if node.operator=='+':a=(1<<a.bit_length())-1
		c.needed|=a;b.needed|=a
""")
import sys as f
from contestkit import BigInts as w,Grid as x,Kernel as y,Vectors as z
class Case:
	__module__='problems.ahc046.case'
	def __init__(self,size:int,stops:list[tuple[int,int]])->None:self.size=size;self.stops=stops;self.action_limit=2*size*b(stops)
def v(text:str)->Case:
	try:d,c,*a=map(int,text.lstrip('\ufeff').split())
	except h:raise h('expected whole numbers: `N M`, then M lines of `row column`')from None
	if c<2 or b(a)!=2*c:raise h(f'expected M = {c} cells (2 or more), found {b(a)} numbers')
	e=list(zip(a[::2],a[1::2]))
	if g(a)<0 or max(a)>=d or b(set(e))<c:raise h(f'expected distinct cells, with rows and columns from 0 to {d-1}')
	return Case(d,e)
def l()->Case|None:
	a=f.stdin.buffer.read().decode(errors='replace')
	try:return v(a)if a.strip()else None
	except h as b:f.exit(f'error: standard input: {b}')
from contestkit import Backend,ReachCache as L,Slides as j
from contextlib import suppress as M
try:import pypyjit as k
except ImportError:k=None
def compiled_apart(function:Function)->Function:
	if k is not None:
		with M(AttributeError,TypeError):k.dont_trace_here(0,False,function.__code__)
	return function
d=7
r,i,s=0,4,8
o=[f'{a} {b}'for a in'MSA'for b in'UDLR']
class Errand:
	__module__='problems.ahc046.route'
	def __init__(self,start:int,target:int)->None:self.start=start;self.target=target;self.cells=[0]*d;self.count=0
	def copy_from(self,other:Errand)->None:
		self.start=other.start;self.target=other.target;self.count=other.count
		for b in a(other.count):self.cells[b]=other.cells[b]
	def insert(self,position:int,cell:int)->None:
		for b in a(self.count,position,-1):self.cells[b]=self.cells[b-1]
		self.cells[position]=cell;self.count+=1
	def remove(self,position:int)->None:
		self.count-=1
		for b in a(position,self.count):self.cells[b]=self.cells[b+1]
class Route:
	__module__='problems.ahc046.route'
	def __init__(self,errand:Errand,longest:int,size:int)->None:self.errand=errand;self.length=0;self.actions=[0]*longest;self.stands=[0]*longest;self.altered=[0]*longest;self.reliance=[0]*(longest*size+1);self.reliance_count=0
	def record(self,action:int,stand:int,altered:int)->None:self.actions[self.length]=action;self.stands[self.length]=stand;self.altered[self.length]=altered;self.length+=1
	def rely_on(self,cell:int)->None:self.reliance[self.reliance_count]=cell;self.reliance_count+=1
e=-1
class Rink:
	__module__='problems.ahc046.rink'
	def __init__(self,backend:Backend,cached:bool)->None:
		self.grid=b=backend.grid
		def skate(ice:int)->Callable[[int],int]:a=j(b,ice);return lambda skaters:b.neighbours(skaters)&ice|a.stops(skaters)
		def skate_back(ice:int)->Callable[[int],int]:a=j(b,ice);return lambda stops:b.neighbours(stops)&ice|a.starts(stops)
		def with_stoppers(board:int,ice:int,skaters:int,stops:int)->int:return board|j(b,ice).stoppers(skaters,stops)
		self._search=backend.compile_search(skate);self._search_back=backend.compile_search(skate_back);self._with_stoppers=compiled_apart(backend.compile(with_stoppers,4));self.cache=L(self._search);self._reach=self.cache.reach if cached else self._search;self.holds=backend.holds;self.alter=backend.toggle;self.union=backend.compile(lambda first,second:first|second,2);self.empty=backend.pack(b.full);self.nothing=backend.pack(0);c=[1<<e&b.full for e in a(b.full.bit_length())];self._only=[backend.pack(f)for f in c];self._beside=[b.shift(g,h).bit_length()-1 for g in c for h in'UDLR'];self._around=[backend.pack(b.neighbours(i))for i in c];self.longest=2*b.width+d;self._trails=[[self.nothing]*self.longest for k in a(d+1)];self._trail_back=[self.nothing]*self.longest;self._leg_moves=[0]*(d+1);self._first_direction=0
	def beside(self,cell:int,direction:int)->int:return self._beside[4*cell+direction]
	@compiled_apart
	def length(self,ice:Packed,errand:Errand,limit:int)->int:
		d=self._only[errand.start];b=errand.count
		for c in a(errand.count+1):
			e=self._reach(ice,d,self._goal(errand,c),limit-b)
			if e is None:return limit+1
			f,d=e;b+=f
			if c<errand.count:ice=self.alter(ice,errand.cells[c])
		return b
	@compiled_apart
	def recover(self,ice:Packed,route:Route,savings:list[Packed])->None:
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
					if self.beside(e,i)==h:route.record(s+i,e,c-1)
	def _goal(self,errand:Errand,leg:int)->Packed:return self._around[errand.cells[leg]]if leg<errand.count else self._only[errand.target]
	@compiled_apart
	def _add_savings(self,ice:Packed,leg:int,end:int,savings:list[Packed])->None:
		c=self._leg_moves[leg];i,e=self._trails[leg],self._trail_back;self._search_back(ice,self._only[end],self.nothing,c-1,e)
		for d in a(g(c-1,b(savings))):
			f=c-d-2
			for h in a(f+1):savings[d]=self._with_stoppers(savings[d],ice,i[h],e[f-h])
	@compiled_apart
	def _undo_move(self,route:Route,leg:int,ice:Packed,sources:Packed,stop:int)->int:
		self._first_direction=(self._first_direction*5+1)%1021
		for g in a(4):
			c=(self._first_direction+g)%4;d=self.beside(stop,c);h=d==e or not self.holds(ice,d);b=self.beside(stop,c^1);f=r
			while b!=e and self.holds(ice,b):
				if self.holds(sources,b):
					route.record(f+c,b,leg)
					if f==i and d!=e:route.rely_on(d)
					while stop!=b:stop=self.beside(stop,c^1);route.rely_on(stop)
					return b
				if not h:break
				b=self.beside(b,c^1);f=i
		raise AssertionError('BFS reached a cell that no action leads to')
from contestkit import Annealed,anneal as D,geometric as E
t=8
N=2
class Block:
	__module__='problems.ahc046.plan'
	def __init__(self,route:int)->None:self.route=route;self.position=self.cell=0
	def set(self,route:int,position:int,cell:int)->None:self.route=route;self.position=position;self.cell=cell
class Plan:
	__module__='problems.ahc046.plan'
	def __init__(self,rink:Rink,stops:list[int])->None:
		self.rink=rink;self.routes=[Route(Errand(*e),rink.longest,rink.grid.width)for e in zip(stops,stops[1:])];self.no_block=Block(b(self.routes));self.blocks=[Block(0)for f in a(b(self.routes)*d)];self.block_count=0;self.users=[0]*rink.grid.full.bit_length();self._ice=[rink.empty]*b(self.routes);self._savings=[[rink.nothing]*t for g in self.routes];self.promising=[rink.nothing]*(b(self.routes)+1);self._draft=Errand(0,0);self._answer=[0]*(b(self.routes)*rink.longest)
		for c in a(b(self.routes)):self._recover(c)
		self._gather_promising(b(self.routes))
	def cost(self)->int:return sum(a.length for a in self.routes)
	def snapshot(self)->list[int]:
		d=0
		for f in a(b(self.routes)):
			c=self.routes[f]
			for e in a(c.length):self._answer[d+e]=c.actions[c.length-1-e]
			d+=c.length
		return self._answer
	@compiled_apart
	def change(self,old:Block,new:Block,allowance:float)->int|None:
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
	def reroute(self,index:int)->int|None:
		a=self._difference(index,self.no_block,self.no_block,0)
		if a>0:return
		self._recover(index);self._gather_promising(index+1);return a
	def _has_room(self,old:Block,new:Block)->bool:return new is self.no_block or new.route==old.route or self.routes[new.route].errand.count<d
	def _last_affected(self,old:Block,new:Block)->int:a=b(self.routes)-1;return g(max(old.route,new.route),a)if old.cell==new.cell else a
	def _spoilt(self,old:Block,new:Block)->int:
		a,b=-2<<old.route,-2<<new.route
		if old.cell==new.cell:return self.users[old.cell]&(a^b)
		return self.users[old.cell]&a|self.users[new.cell]&b
	@compiled_apart
	def _losses(self,spoilt:int,old:Block,new:Block,budget:int)->int:
		a=0;b=old.route==new.route
		if not b and old is not self.no_block:
			a=self._difference(old.route,old,new,budget)
			if a>budget:return a
		if not b and new is not self.no_block:
			if a+1-self._saving(new.route,new.cell)>budget:return budget+1
			a+=self._difference(new.route,old,new,budget-a)
		c=budget+N*b
		while spoilt and a<=c:d=spoilt.bit_length()-1;spoilt^=1<<d;a+=self._difference(d,old,new,c-a)
		if b and a<=c:a+=self._difference(new.route,old,new,budget-a)
		return a
	def _gather_promising(self,end:int)->None:
		for b in a(end-1,-1,-1):self.promising[b]=self.rink.union(self.promising[b+1],self._savings[b][0])
	def _saving(self,index:int,cell:int)->int:
		a=0
		while a<t and self.rink.holds(self._savings[index][a],cell):a+=1
		return a
	@compiled_apart
	def _ice_after(self,index:int,old:Block,new:Block)->Packed:
		a=self._ice[index]
		if index>old.route:a=self.rink.alter(a,old.cell)
		if index>new.route:a=self.rink.alter(a,new.cell)
		return a
	@compiled_apart
	def _difference(self,index:int,old:Block,new:Block,most:int)->int:
		b=self.routes[index];a=b.errand
		if index==old.route or index==new.route:
			a=self._draft;a.copy_from(b.errand)
			if index==old.route:a.remove(old.position)
			if index==new.route:a.insert(new.position,new.cell)
		c=g(b.length+most,self.rink.longest);d=self.rink.length(self._ice_after(index,old,new),a,c);return most+1 if d>c else d-b.length
	@compiled_apart
	def _commit(self,redone:int,old:Block,new:Block)->None:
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
	def _recover(self,index:int)->None:
		b=self.routes[index]
		for c in a(b.reliance_count):self.users[b.reliance[c]]&=~(1<<index)
		self.rink.recover(self._ice[index],b,self._savings[index])
		for c in a(b.reliance_count):self.users[b.reliance[c]]|=1<<index
u=4,16,7,3,1
O=12
def c(random:Random,bound:int)->int:return int(random.random()*bound)
class Moves:
	__module__='problems.ahc046.moves'
	def __init__(self,plan:Plan)->None:self._plan=plan;self._rink=plan.rink;self._new=Block(0);self._nearby=P(plan.rink.grid)
	@compiled_apart
	def add(self,random:Random,allowance:float)->int|None:
		d=self._plan
		for j in a(O):
			e=c(random,1<<48);f=(e>>32)*b(d.routes)>>16;g=d.routes[f];i=(e>>16&65535)*g.length>>16;h=g.stands[i]+self._nearby[(e&65535)*b(self._nearby)>>16]
			if 0<=h<b(d.users)and self._rink.holds(d.promising[f],h):self._new.set(f,g.altered[i],h);return d.change(d.no_block,self._new,allowance)
	@compiled_apart
	def delete(self,random:Random,allowance:float)->int|None:
		a=self._plan
		if not a.block_count:return
		return a.change(self._any_block(random),a.no_block,allowance)
	@compiled_apart
	def shift(self,random:Random,allowance:float)->int|None:
		g=self._plan
		if not g.block_count:return
		d=self._any_block(random);b=d.cell;f=c(random,4)
		for h in a(1 if c(random,3)else 1+c(random,6)):
			if b!=e:b=self._rink.beside(b,f)
		if b!=e and not c(random,4):b=self._rink.beside(b,c(random,4))
		if b==e or b==d.cell:return
		self._new.set(d.route,d.position,b);return g.change(d,self._new,allowance)
	@compiled_apart
	def retime(self,random:Random,allowance:float)->int|None:
		d=self._plan
		if not d.block_count:return
		a=self._any_block(random);f=d.users[a.cell]&-2<<a.route;h=(f&-f).bit_length()if f and c(random,10)else b(d.routes);e=c(random,h);g=c(random,d.routes[e].errand.count+(e!=a.route))
		if e==a.route and g==a.position:return
		self._new.set(e,g,a.cell);return d.change(a,self._new,allowance)
	def reroute(self,random:Random,allowance:float)->int|None:return self._plan.reroute(c(random,b(self._plan.routes)))
	def _any_block(self,random:Random)->Block:return self._plan.blocks[c(random,self._plan.block_count)]
def P(grid:Grid)->list[int]:c=b(u)-1;return[d*grid.stride+e for d in a(-c,c+1)for e in a(abs(d)-c,c-abs(d)+1)for f in a(u[abs(d)+abs(e)])]
p=.55
q=.22
F=30
G=15
H=20
I=15
J=2
def m(case:Case,rink:Rink,seconds:float|None=None,iterations:int|None=None,kernel:Kernel|None=None,temperatures:tuple[float,float]=(p,q))->Annealed[list[int]]:a=Plan(rink,[rink.grid.index(*b)for b in case.stops]);return K(a,seconds,iterations,kernel,temperatures)
def K(plan:Plan,seconds:float|None=None,iterations:int|None=None,kernel:Kernel|None=None,temperatures:tuple[float,float]=(p,q))->Annealed[list[int]]:a=Moves(plan);return D(plan.cost(),[(F,a.add),(G,a.delete),(H,a.shift),(I,a.retime),(J,a.reroute)],plan.snapshot,E(*temperatures),seconds=seconds,iterations=iterations,kernel=kernel)
def answer(found:Annealed[list[int]])->str:return'\n'.join(o[a]for a in found.best[:int(found.cost)])
A=1.85
B=Case(20,[(0,0),(1,1)])
n=62
def C()->None:
	a=y();c=B if a.building else l()
	if not c:return
	if b(c.stops)>n:f.exit(f'error: standard input: M is over {n}, which only ahc046.py takes')
	d=x(c.size,c.size);e=Rink(z(d),cached=False)if a.native else Rink(w(d),cached=True);g=m(c,e,seconds=0 if a.building else A,kernel=a);print(f'back end: {a.backend}',file=f.stderr)
	if not a.building:print(answer(g))
C()
