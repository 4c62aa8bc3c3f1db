"AHC046, Skating with Blocks, by the method of thunder's talk: annealing over bitboard BFS."
from __future__ import annotations
class __bundle__:
	texts={}
	def add(name,file,text):import sys;frame=sys._getframe(1);__bundle__.texts[name]=file,frame.f_code.co_filename,frame.f_lineno-1,text
	def find_spec(name,path,target=None):
		if name in __bundle__.texts:from _frozen_importlib import ModuleSpec;file=__bundle__.texts[name][0];return ModuleSpec(name,__bundle__,is_package=not file or file.endswith('/__init__.py'))
	def get_source(name):lines,text=__bundle__.texts[name][2:];return'\n'*lines+text
	def create_module(spec):pass
	def exec_module(module):from builtins import compile,exec;name=module.__spec__.name;module.__file__,file=__bundle__.texts[name][:2];exec(compile(__bundle__.get_source(name),file,'exec',0,1),module.__dict__)
__import__('sys').meta_path=[__bundle__,*__import__('sys').meta_path]
__bundle__.add('problems.ahc046.solver', 'problems/ahc046/solver.py', r"""
'Anneals a plan.'
from __future__ import annotations
from typing import TYPE_CHECKING
from contestkit import Annealed,anneal,geometric
from problems.ahc046.case import Case
from problems.ahc046.moves import Moves
from problems.ahc046.plan import Plan
from problems.ahc046.rink import Rink
from problems.ahc046.route import ACTIONS
HOT=.55
COLD=.22
ADD=30
DELETE=15
SHIFT=20
RETIME=15
REROUTE=2
def solve(case:Case,rink:Rink,seconds:float|None=None,iterations:int|None=None,kernel:Kernel|None=None,temperatures:tuple[float,float]=(HOT,COLD))->Annealed[list[int]]:'The best actions found within the budget.';plan=Plan(rink,[rink.grid.index(*stop)for stop in case.stops]);return improve(plan,seconds,iterations,kernel,temperatures)
def improve(plan:Plan,seconds:float|None=None,iterations:int|None=None,kernel:Kernel|None=None,temperatures:tuple[float,float]=(HOT,COLD))->Annealed[list[int]]:'Anneal `plan`.';moves=Moves(plan);return anneal(plan.cost(),[(ADD,moves.add),(DELETE,moves.delete),(SHIFT,moves.shift),(RETIME,moves.retime),(REROUTE,moves.reroute)],plan.snapshot,geometric(*temperatures),seconds=seconds,iterations=iterations,kernel=kernel)
def answer(found:Annealed[list[int]])->str:'The text to print.';return'\n'.join(ACTIONS[action]for action in found.best[:int(found.cost)])
""")
__bundle__.add('problems.ahc046.route', 'problems/ahc046/route.py', r"""
'The way from one target to the next. Its lists have a fixed size, so the search allocates nothing.'
from __future__ import annotations
MOST_BLOCKS=7
MOVE,SLIDE,ALTER=0,4,8
ACTIONS=[f'{kind} {direction}'for kind in'MSA'for direction in'UDLR']
class Errand:
	'What a route has to do: go from `start` to `target`, altering the first `count` of `cells` in turn.'
	def __init__(self,start:int,target:int)->None:self.start=start;self.target=target;self.cells=[0]*MOST_BLOCKS;self.count=0
	def copy_from(self,other:Errand)->None:
		self.start=other.start;self.target=other.target;self.count=other.count
		for position in range(other.count):self.cells[position]=other.cells[position]
	def insert(self,position:int,cell:int)->None:
		for later in range(self.count,position,-1):self.cells[later]=self.cells[later-1]
		self.cells[position]=cell;self.count+=1
	def remove(self,position:int)->None:
		self.count-=1
		for later in range(position,self.count):self.cells[later]=self.cells[later+1]
class Route:
	'A shortest way to run an errand, last action first.'
	def __init__(self,errand:Errand,longest:int,size:int)->None:self.errand=errand;self.length=0;self.actions=[0]*longest;self.stands=[0]*longest;self.altered=[0]*longest;self.reliance=[0]*(longest*size+1);self.reliance_count=0
	def record(self,action:int,stand:int,altered:int)->None:self.actions[self.length]=action;self.stands[self.length]=stand;self.altered[self.length]=altered;self.length+=1
	def rely_on(self,cell:int)->None:self.reliance[self.reliance_count]=cell;self.reliance_count+=1
""")
__bundle__.add('problems.ahc046', 'problems/ahc046/__init__.py', r"""
'AHC046, Skating with Blocks: visit the targets in order, in few moves, slides and block changes.'
""")
__bundle__.add('problems', 'problems/__init__.py', r"""
'Solutions built on contestkit, with their generators and scorers.'
""")
__bundle__.add('problems.ahc046.rink', 'problems/ahc046/rink.py', r"""
"Shortest routes on the rink. A cell is its bit's index in the grid; boards are packed."
from __future__ import annotations
from typing import TYPE_CHECKING
from contestkit import Backend,ReachCache,Slides
from problems.ahc046.jit import compiled_apart
from problems.ahc046.route import ALTER,MOST_BLOCKS,MOVE,SLIDE,Errand,Route
NOWHERE=-1
class Rink:
	'Measures and recovers routes. `ice` is the board of the cells without a block.'
	def __init__(self,backend:Backend,cached:bool)->None:
		self.grid=grid=backend.grid
		def skate(ice:int)->Callable[[int],int]:slides=Slides(grid,ice);return lambda skaters:grid.neighbours(skaters)&ice|slides.stops(skaters)
		def skate_back(ice:int)->Callable[[int],int]:slides=Slides(grid,ice);return lambda stops:grid.neighbours(stops)&ice|slides.starts(stops)
		def with_stoppers(board:int,ice:int,skaters:int,stops:int)->int:return board|Slides(grid,ice).stoppers(skaters,stops)
		self._search=backend.compile_search(skate);self._search_back=backend.compile_search(skate_back);self._with_stoppers=compiled_apart(backend.compile(with_stoppers,4));self.cache=ReachCache(self._search);self._reach=self.cache.reach if cached else self._search;self.holds=backend.holds;self.alter=backend.toggle;self.union=backend.compile(lambda first,second:first|second,2);self.empty=backend.pack(grid.full);self.nothing=backend.pack(0);boards=[1<<cell&grid.full for cell in range(grid.full.bit_length())];self._only=[backend.pack(board)for board in boards];self._beside=[grid.shift(board,way).bit_length()-1 for board in boards for way in'UDLR'];self._around=[backend.pack(grid.neighbours(board))for board in boards];self.longest=2*grid.width+MOST_BLOCKS;self._trails=[[self.nothing]*self.longest for _ in range(MOST_BLOCKS+1)];self._trail_back=[self.nothing]*self.longest;self._leg_moves=[0]*(MOST_BLOCKS+1);self._first_direction=0
	def beside(self,cell:int,direction:int)->int:'The next cell that way, or NOWHERE.';return self._beside[4*cell+direction]
	@compiled_apart
	def length(self,ice:Packed,errand:Errand,limit:int)->int:
		'The number of actions in the shortest route; any number above `limit` if it is longer.\n\n        A cell to alter is a virtual target. Its leg ends on all the neighbours that BFS reaches first,\n        and the next leg starts from all of them at once.\n        ';skaters=self._only[errand.start];length=errand.count
		for leg in range(errand.count+1):
			found=self._reach(ice,skaters,self._goal(errand,leg),limit-length)
			if found is None:return limit+1
			moves,skaters=found;length+=moves
			if leg<errand.count:ice=self.alter(ice,errand.cells[leg])
		return length
	@compiled_apart
	def recover(self,ice:Packed,route:Route,savings:list[Packed])->None:
		'Fill in the route that `length` measures, which must exist.\n\n        `savings[k]` becomes the board of the cells where a block would save it more than k actions.\n        ';errand=route.errand;skaters=self._only[errand.start]
		for leg in range(errand.count+1):
			found=self._search(ice,skaters,self._goal(errand,leg),self.longest,self._trails[leg]);assert found is not None;self._leg_moves[leg],skaters=found
			if leg<errand.count:ice=self.alter(ice,errand.cells[leg])
		for saved in range(len(savings)):savings[saved]=self.nothing
		route.length=route.reliance_count=0;cell=errand.target;route.rely_on(cell)
		for leg in range(errand.count,-1,-1):
			self._add_savings(ice,leg,cell,savings)
			for move in range(self._leg_moves[leg]-1,-1,-1):cell=self._undo_move(route,leg,ice,self._trails[leg][move],cell)
			if leg:
				block=errand.cells[leg-1];ice=self.alter(ice,block)
				for direction in range(4):
					if self.beside(cell,direction)==block:route.record(ALTER+direction,cell,leg-1)
	def _goal(self,errand:Errand,leg:int)->Packed:return self._around[errand.cells[leg]]if leg<errand.count else self._only[errand.target]
	@compiled_apart
	def _add_savings(self,ice:Packed,leg:int,end:int,savings:list[Packed])->None:
		"Meet in the middle: some moves from the leg's start, a slide into a new block, some to its end.";moves=self._leg_moves[leg];ahead,behind=self._trails[leg],self._trail_back;self._search_back(ice,self._only[end],self.nothing,moves-1,behind)
		for saved in range(min(moves-1,len(savings))):
			others=moves-saved-2
			for before in range(others+1):savings[saved]=self._with_stoppers(savings[saved],ice,ahead[before],behind[others-before])
	@compiled_apart
	def _undo_move(self,route:Route,leg:int,ice:Packed,sources:Packed,stop:int)->int:
		'Add to `route` a move or slide from one of `sources` to `stop`, and return that source.';self._first_direction=(self._first_direction*5+1)%1021
		for turn in range(4):
			direction=(self._first_direction+turn)%4;ahead=self.beside(stop,direction);can_slide=ahead==NOWHERE or not self.holds(ice,ahead);source=self.beside(stop,direction^1);kind=MOVE
			while source!=NOWHERE and self.holds(ice,source):
				if self.holds(sources,source):
					route.record(kind+direction,source,leg)
					if kind==SLIDE and ahead!=NOWHERE:route.rely_on(ahead)
					while stop!=source:stop=self.beside(stop,direction^1);route.rely_on(stop)
					return source
				if not can_slide:break
				source=self.beside(source,direction^1);kind=SLIDE
		raise AssertionError('BFS reached a cell that no action leads to')
""")
__bundle__.add('problems.ahc046.jit', 'problems/ahc046/jit.py', r"""
"Hints that shorten the warm-up of PyPy's JIT, which is paid for out of the two seconds."
from __future__ import annotations
import gc,sys
from contextlib import suppress
from typing import TYPE_CHECKING
try:import pypyjit
except ImportError:pypyjit=None
def compiled_apart(function:Function)->Function:
	'Have a function with many branches compiled once, instead of again in each path that calls it.'
	if pypyjit is not None:
		with suppress(AttributeError,TypeError):pypyjit.dont_trace_here(0,False,function.__code__)
	return function
def compile_nothing()->None:
	'For setting up, which is over before compiled code would pay. `compile_sooner` must follow.'
	if pypyjit is not None:pypyjit.set_param('off')
def compile_sooner()->None:
	'Make the JIT hastier. Call it after setting up, or code that runs once gets compiled too.'
	if pypyjit is not None:
		pypyjit.set_param('default');gc.disable()
		with suppress(Exception):
			pypyjit.set_param(threshold=300,function_threshold=300,trace_eagerness=80);pypyjit.set_param('enable_opts=intbounds:rewrite:virtualize:string:pure:earlyforce:heap')
			if sys.implementation.version>=(7,3,19):pypyjit.set_param(trace_limit=30000)
""")
__bundle__.add('contestkit', 'contestkit/__init__.py', r"""
'Grid search, bitboards, slide masks, a search cache, annealing and beam search for contests.'
from contestkit.annealing import Annealed,anneal,geometric
from contestkit.backends import Backend,BigInts,fastest_backend
__import__('contestkit.beam')
__import__('contestkit.bfs')
from.cache import ReachCache
__import__('contestkit.clock')
from.grid import Grid
__import__('contestkit.grid_search')
__import__('contestkit.kernel')
from.slides import Slides
__import__('contestkit.state_bfs')
__import__('contestkit.vectors')
""")
__bundle__.add('contestkit.vectors', 'contestkit/vectors.py', r"""
'The back end for boards inside a `Kernel`.'
from __future__ import annotations
from typing import TYPE_CHECKING,Any
__import__('contestkit._boards.operations')
__import__('contestkit.backends')
__import__('contestkit.grid')
""")
__bundle__.add('contestkit.grid', 'contestkit/grid.py', r"""
'Bitboards: a set of cells of a grid, held in one integer.'
from __future__ import annotations
from typing import TYPE_CHECKING
class Grid:
	'The shape that boards share. A board is a plain `int`; combine boards with `&`, `|`, `^`, `& ~`.\n\n    Cell (row, column) is bit `row * stride + column`. Each row ends in a guard bit that no board\n    holds, so a cell that steps off the side vanishes instead of landing in the next row.\n    '
	def __init__(self,height:int,width:int)->None:
		if height<1 or width<1:raise ValueError('height and width must be positive')
		self.height=height;self.width=width;self.stride=width+1;self.full=int(('0'+'1'*width)*height,2)
	def parse(self,rows:Sequence[str],symbols:str)->int:
		'The board of the cells whose character is one of `symbols`.'
		if list(map(len,rows))!=[self.width]*self.height:raise ValueError(f'expected {self.height} rows of {self.width} characters')
		text=' '.join(rows)[::-1];digits={ord(symbol):'01'[symbol in symbols]for symbol in set(text)};return int(text.translate(digits),2)&self.full
	def format(self,board:int,on:str='#',off:str='.')->str:
		'`board` as text, one line a row.';rows=[[off]*self.width for _ in range(self.height)]
		for(row,column)in self.cells(board):rows[row][column]=on
		return'\n'.join(map(''.join,rows))
	def index(self,row:int,column:int)->int:
		"The number of a cell's bit."
		if not(0<=row<self.height and 0<=column<self.width):raise IndexError(f'cell ({row}, {column}) is outside the {self.height}x{self.width} grid')
		return row*self.stride+column
	def cell(self,row:int,column:int)->int:'The board that holds just this cell.';return 1<<self.index(row,column)
	def cells(self,board:int)->list[tuple[int,int]]:
		'The (row, column) of each cell of `board`, in reading order.';self.check(board);bits=bin(board)[::-1];found=[];index=bits.find('1')
		while index>=0:found.append(divmod(index,self.stride));index=bits.find('1',index+1)
		return found
	def count(self,board:int)->int:'How many cells `board` holds.';self.check(board);return bin(board).count('1')
	def check(self,board:int)->None:
		'Raise ValueError unless `board` is a board of this grid.'
		if board&~self.full:raise ValueError(f'board has bits outside the {self.height}x{self.width} grid: use `& grid.full`')
	def offset(self,direction:str)->int:
		'What one move towards "U", "D", "L" or "R" adds to a cell\'s index.';offsets={'U':-self.stride,'D':self.stride,'L':-1,'R':1}
		if direction not in offsets:raise ValueError(f"direction must be 'U', 'D', 'L' or 'R', not {direction!r}")
		return offsets[direction]
	def shift(self,board:int,direction:str)->int:'Every cell moved once towards `direction`. Those that leave the grid are lost.';offset=self.offset(direction);return(board<<offset if offset>0 else board>>-offset)&self.full
	def edge(self,direction:str)->int:'The outermost row or column: the cells that `shift` towards `direction` loses.';offset=self.offset(direction);return self.full&~(self.full>>offset if offset>0 else self.full<<-offset)
	def neighbours(self,board:int)->int:'The cells one move up, down, left or right of a cell of `board`.';return(board<<1|board>>1|board<<self.stride|board>>self.stride)&self.full
""")
__bundle__.add('contestkit.backends', 'contestkit/backends.py', r"""
'Back ends: how a board is held while a hot loop works on it.\n\nBoard code is written once, for `int`. A back end packs boards into its own form, and compiles that\ncode to work on packed boards.\n'
from __future__ import annotations
import sys
from typing import TYPE_CHECKING,Any
from._boards.layout import Layout
from._words.emitting import emit_function,emit_search
from.grid import Grid
_MOST_WORDS=8
class Backend:
	"What every back end offers. An `index` is the number of a cell's bit, as `Grid.index` gives it."
	def __init__(self,grid:Grid)->None:self.grid=grid
	def pack(self,board:int)->Packed:"`board` in this back end's form.";raise NotImplementedError
	def unpack(self,packed:Packed)->int:'The board that `packed` holds.';raise NotImplementedError
	def holds(self,packed:Packed,index:int)->bool:'Whether a cell is on the board.';raise NotImplementedError
	def toggle(self,packed:Packed,index:int)->Packed:'The board with a cell added or taken away.';raise NotImplementedError
	def compile(self,function:Callable[...,int],arity:int)->Callable[...,Packed]:'`function` of `arity` boards, for packed boards. Bits outside the grid are cut from its result.\n\n        It may use `&`, `|`, `^`, `~`, `+` and shifts by a fixed count, and must not branch on a board.\n        ';raise NotImplementedError
	def compile_search(self,rule:Rule)->Search:'A BFS for the inner loop, where the terrain keeps changing. `rule(terrain)` gives the step.\n\n        `search(terrain, start, goal, limit)` returns the fewest moves and the goal cells that near,\n        or None if it takes more than `limit`. If a list is passed as `trail`, `trail[k]` becomes the\n        board of all cells reached before move k. `rule` is bound by the same terms as in `compile`.\n        ';raise NotImplementedError
class BigInts(Backend):
	'A board stays one integer. The fastest form on CPython.'
	def pack(self,board:int)->int:self.grid.check(board);return board
	def unpack(self,packed:int)->int:return packed
	def holds(self,packed:int,index:int)->bool:return packed>>index&1==1
	def toggle(self,packed:int,index:int)->int:return packed^1<<index
	def compile(self,function:Callable[...,int],arity:int)->Callable[...,int]:return lambda*boards:function(*boards)&self.grid.full
	def compile_search(self,rule:Rule)->Search:
		full=self.grid.full;cell_count=self.grid.count(full)
		def search(terrain:int,start:int,goal:int,limit:int,trail:list[int]|None=None)->tuple[int,int]|None:
			if start&goal and limit>=0:return 0,start&goal
			if limit<1:return
			step=rule(terrain)
			for moves in range(1,min(limit,cell_count)+1):
				if trail is not None:trail[moves-1]=start
				start|=step(start)&full
				if start&goal:return moves,start&goal
		return search
class Words(Backend):
	'A board is a tuple of machine words, and compiled code is straight-line. The fastest on PyPy.'
	def __init__(self,grid:Grid)->None:super().__init__(grid);self._layout=Layout(grid);self._places=[self._layout.locate(index)for index in range(grid.full.bit_length())]
	def pack(self,board:int)->tuple[int,...]:self.grid.check(board);return tuple(self._layout.split(board))
	def unpack(self,packed:tuple[int,...])->int:return self._layout.join(packed)
	def holds(self,packed:tuple[int,...],index:int)->bool:word,bit=self._places[index];return packed[word]&bit!=0
	def toggle(self,packed:tuple[int,...],index:int)->tuple[int,...]:word,bit=self._places[index];words=list(packed);words[word]^=bit;return tuple(words)
	def compile(self,function:Callable[...,int],arity:int)->Callable[...,Packed]:return emit_function(function,arity,self._layout)
	def compile_search(self,rule:Rule)->Search:return emit_search(lambda terrain,board:board|rule(terrain)(board),self._layout)
def fastest_backend(grid:Grid)->Backend:
	'The back end that suits this interpreter and grid.'
	if sys.implementation.name=='pypy'and Layout(grid).size<=_MOST_WORDS:return Words(grid)
	return BigInts(grid)
""")
__bundle__.add('contestkit._words.emitting', 'contestkit/_words/emitting.py', r"""
"Writes recorded words out as Python functions, in the shape that PyPy's JIT compiles best."
from __future__ import annotations
from typing import TYPE_CHECKING,Any
from.._boards.layout import Layout
from.._boards.tracing import Graph
from.recording import Word
from.splitting import split
_LONGEST_EXPRESSION=200
_SEARCH='def f(terrain, start, goal, limit, trail=None):\n limit = min(limit, {cell_count})\n moves = -2\n while moves < limit:\n  moves += 1\n  if moves < 0: continue\n  {start} = start\n  {goal} = goal\n  if {met}: return moves, ({common},)\n  if moves == limit: break\n  {terrain} = terrain\n  {step}\n  if trail is not None: trail[moves] = start\n  start = result\n  del {variables}\n'
def emit_function(function:Callable[...,int],arity:int,layout:Layout)->Callable[...,Any]:'`function`, for tuples of words.';names=[f'b{number}'for number in range(arity)];unpacking=[f'{_words(name,layout)} = {name}'for name in names];lines,_=_statements(split(Graph(layout,function,arity),names));return _define('\n '.join([f'def f({",".join(names)}):',*unpacking,*lines,'return result']))
def emit_search(flood:Callable[[int,int],int],layout:Layout)->Callable[...,Any]:'The search of `Backend.compile_search`, where `flood(terrain, board)` is the board a move later.';lines,variables=_statements(split(Graph(layout,flood,2),['t','s']));common=[f's_{index}&g_{index}'for index in range(layout.size)];terrain,start,goal=(_words(name,layout)for name in'tsg');source=_SEARCH.format(cell_count=layout.grid.height*layout.grid.width,terrain=terrain,start=start,goal=goal,met='|'.join(common),common=','.join(common),step='\n  '.join(lines),variables=terrain+start+goal+','.join(variables));return _define(source)
def _words(name:str,layout:Layout)->str:return''.join(f'{name}_{index},'for index in range(layout.size))
def _define(source:str)->Callable[...,Any]:namespace:dict[str,Callable[...,Any]]={};exec(source,namespace);return namespace['f']
def _schedule(results:list[Word])->tuple[list[Word],dict[Word,int]]:
	'The operations behind `results`, and how often each word is used.\n\n    Depth first, so that a word is made just before it is needed and few are alive at a time.\n    ';order=[];uses:dict[Word,int]={};stack=[(word,False)for word in reversed(results)]
	while stack:
		word,ready=stack.pop()
		if ready:order.append(word);continue
		uses[word]=uses.get(word,0)+1
		if uses[word]==1 and word.operands:stack+=[(word,True),(word.operands[1],False),(word.operands[0],False)]
	return order,uses
def _statements(results:list[Word])->tuple[list[str],list[str]]:
	'The lines that put the tuple of `results` in `result`, and the variables that they use.\n\n    The JIT pays for each bytecode, and each call for each variable. So a word that is used once is\n    written in place, and a variable is used again once nothing reads it any more.\n    ';order,uses=_schedule(results);lines=[];variables:list[str]=[];free:list[str]=[];texts:dict[Word,str]={};reads:dict[Word,list[Word]]={}
	for word in order:
		left,right=(texts.get(operand,operand.text)for operand in word.operands);texts[word]=f'({left}{word.operator}{right})';reads[word]=[read for operand in word.operands for read in reads.get(operand,[])]
		if uses[word]>1 or len(texts[word])>_LONGEST_EXPRESSION:
			for read in reads[word]:
				uses[read]-=1
				if not uses[read]:free.append(texts[read])
			if not free:variables.append(f'v{len(variables)}');free.append(variables[-1])
			lines.append(f'{free[-1]} = {texts[word]}');texts[word],reads[word]=free.pop(),[word]
	lines.append('result = '+''.join(texts.get(word,word.text)+','for word in results));return lines,variables
""")
__bundle__.add('contestkit._words.splitting', 'contestkit/_words/splitting.py', r"""
'Turns a graph of operations on boards into operations on machine words.'
from __future__ import annotations
from typing import TYPE_CHECKING,NamedTuple
from.._boards.tracing import NEGATIVE,Graph
from.recording import Recording,Word
class _Number(NamedTuple):'An integer of any size: `words`, and then all zeros or, if `negative`, all ones.';words:list[Word];negative:bool=False
def split(graph:Graph,names:list[str])->list[Word]:
	"The words of the graph's result, given boards whose words are NAME_0, NAME_1, ...";layout=graph.layout;splitter,masks=_Splitter(layout),layout.split(layout.grid.full);numbers=[_Number([Word(mask,f'{name}_{index}')for(index,mask)in enumerate(masks)])for name in names]
	for node in graph.nodes[len(names):]:
		if node.operator=='constant':numbers.append(splitter.constant(node.possible))
		elif node.operator=='shift':numbers.append(splitter.shifted(numbers[node.operands[0].number],node.operands[1]))
		else:numbers.append(splitter.combined(node.operator,*(numbers[each.number]for each in node.operands)))
	return[splitter.word(numbers[graph.result.number],index)for index in range(layout.size)]
class _Splitter:
	def __init__(self,layout:Layout)->None:self._layout,self._recording=layout,Recording()
	def word(self,number:_Number,index:int)->Word:
		if index<len(number.words):return number.words[index]
		return self._recording.constant(self._layout.word_mask if number.negative else 0)
	def constant(self,value:int)->_Number:flip=self._layout.word_mask if value<0 else 0;words=self._layout.split(~value if value<0 else value);return _Number([self._recording.constant(word^flip)for word in words],value<0)
	def combined(self,operator:str,left:_Number,right:_Number)->_Number:
		recording=self._recording
		if operator=='+':return self._sum(left,right)
		return self._wordwise(left,right,{'&':recording.both,'|':recording.either,'^':recording.differ}[operator])
	def shifted(self,number:_Number,count:int)->_Number:
		'Up, or down if `count` is negative.';layout=self._layout;skipped,bits=divmod(-count,layout.lane_bits);pages=-(min(skipped,0)//layout.lanes(1));lanes=layout.lanes(max(len(number.words),1)+pages*layout.size);masks:dict[tuple[int,int,int],int]={};top=layout.lane_mask>>bits<<bits;pieces=(skipped,top,-bits),(skipped+1,layout.lane_mask^top,layout.lane_bits-bits)
		for lane in range(lanes):
			index,start=layout.place(lane)
			for(ahead,mask,distance)in pieces:
				if mask and lane+ahead>=0:source,source_start=layout.place(lane+ahead);key=index,source,start+distance-source_start;masks[key]=masks.get(key,0)|mask<<source_start
		parts=[(index,self._recording.move(self.word(number,source),mask,distance))for((index,source,distance),mask)in masks.items()];return self._assemble(parts,lanes,number.negative)
	def _wordwise(self,left:_Number,right:_Number,operation:Callable[[Word,Word],Word])->_Number:length=max(len(left.words),len(right.words));*words,sign=[operation(self.word(left,index),self.word(right,index))for index in range(length+1)];return _Number(words,sign.possible!=0)
	def _sum(self,left:_Number,right:_Number)->_Number:
		layout,recording=self._layout,self._recording
		if left.negative or right.negative:raise TypeError(NEGATIVE)
		lane_tops=layout.word_mask//layout.lane_mask<<layout.lane_bits-1
		if not any(word.possible&lane_tops for word in left.words+right.words):return self._wordwise(left,right,recording.add)
		lanes=layout.lanes(max(len(left.words),len(right.words))+layout.size);parts=[];carry=recording.zero
		for lane in range(lanes):
			index,start=layout.place(lane);total=carry
			for number in(left,right):total=recording.add(total,recording.move(self.word(number,index),layout.lane_mask<<start,-start))
			parts.append((index,recording.move(total,layout.lane_mask,start)));carry=recording.move(total,~layout.lane_mask,-layout.lane_bits)
		return self._assemble(parts,lanes)
	def _assemble(self,parts:list[tuple[int,Word]],lanes:int,negative:bool=False)->_Number:
		'The number of `lanes` lanes that has these (word index, bits) parts.';words=[self._recording.zero]*(self._layout.place(lanes-1)[0]+1)
		for(index,part)in parts:words[index]=self._recording.either(words[index],part)
		while words and words[-1]is self._recording.zero and not negative:words.pop()
		return _Number(words,negative)
""")
__bundle__.add('contestkit._words.recording', 'contestkit/_words/recording.py', r"""
'Records operations on machine words.\n\nEach word knows which of its bits can be set, so work on guard bits and empty words is left out.\n'
from __future__ import annotations
_SIMPLIFY_DEPTH=5
class Word:
	'An input, a constant, or `operator` applied to two words. `possible` has the bits it may hold.'
	def __init__(self,possible:int,text:str,operator:str='',operands:tuple[Word,...]=())->None:self.possible=possible;self.text=text;self.operator=operator;self.operands=operands
class Recording:
	'The operations done so far, each distinct one once.'
	def __init__(self)->None:(self._constants):dict[int,Word]={};(self._operations):dict[tuple[Word,str,Word],Word]={};self.zero=self.constant(0)
	def constant(self,value:int)->Word:return self._constants.setdefault(value,Word(value,str(value)))
	def both(self,left:Word,right:Word)->Word:
		'`&`.';left=self._within(left,right.possible,_SIMPLIFY_DEPTH);right=self._within(right,left.possible,_SIMPLIFY_DEPTH)
		for(word,mask)in((left,right),(right,left)):
			if self._is_constant(mask)and not word.possible&~mask.possible:return word
		return self._record(left,'&',right,left.possible&right.possible)
	def either(self,left:Word,right:Word)->Word:
		'`|`.'
		if left is self.zero or left is right:return right
		return left if right is self.zero else self._record(left,'|',right,left.possible|right.possible)
	def differ(self,left:Word,right:Word)->Word:
		'`^`.'
		if left is self.zero or right is self.zero:return self.either(left,right)
		return self.zero if left is right else self._record(left,'^',right,left.possible|right.possible)
	def add(self,left:Word,right:Word)->Word:
		'`+`.'
		if left is self.zero or right is self.zero:return self.either(left,right)
		return self._record(left,'+',right,(1<<(left.possible+right.possible).bit_length())-1)
	def move(self,word:Word,mask:int,count:int)->Word:
		'The bits of `word` under `mask`, moved `count` places up, or down if that is negative.';mask&=word.possible
		if self._is_constant(word):return self.constant(mask<<count if count>0 else mask>>-count)
		if count>0:masked=self._record(word,'&',self.constant(mask),mask);return self._record(masked,'<<',self.constant(count),mask<<count)
		if count<0:word=self._record(word,'>>',self.constant(-count),word.possible>>-count)
		return self.both(word,self.constant(mask>>-count))
	def _is_constant(self,word:Word)->bool:return word is self._constants.get(word.possible)
	def _record(self,left:Word,operator:str,right:Word,possible:int)->Word:
		if not possible:return self.zero
		word=Word(possible,'',operator,(left,right));return self._operations.setdefault((left,operator,right),word)
	def _within(self,word:Word,mask:int,depth:int)->Word:
		'A word that equals `word` under `mask`, and takes no more work.'
		if not word.possible&mask:return self.zero
		if depth and word.operands:
			left,right=word.operands
			if word.operator=='|':return self.either(self._within(left,mask,depth-1),self._within(right,mask,depth-1))
			if word.operator=='&'and self._is_constant(right)and not left.possible&mask&~right.possible:return left
		return word
""")
__bundle__.add('contestkit._words', 'contestkit/_words/__init__.py', r"""
'The workings of the `Words` back end. Nothing here is public.'
""")
__bundle__.add('contestkit._boards.tracing', 'contestkit/_boards/tracing.py', r"""
'Records a function on boards as a graph, by calling it once on stand-ins for `int`.'
from __future__ import annotations
from typing import TYPE_CHECKING,Any
from.layout import Layout
NEGATIVE='a compiled function cannot add a negative board: mask it with `& grid.full`'
class Node:
	'Stands in for an integer: an input, a constant, or `operator` applied to `operands`.\n\n    `possible` has the bits that it may hold, and `needed` those that the result depends on.\n    '
	def __init__(self,graph:Graph,possible:int,operator:str,*operands:Any)->None:self.graph=graph;self.possible=possible;self.needed=0;self.operator=operator;self.operands=operands;self.number=len(graph.nodes);graph.nodes.append(self)
	def __and__(self,value:int|Node)->Node:other=self.graph.lift(value);return Node(self.graph,self.possible&other.possible,'&',self,other)
	def __or__(self,value:int|Node)->Node:other=self.graph.lift(value);return Node(self.graph,self.possible|other.possible,'|',self,other)
	def __xor__(self,value:int|Node)->Node:other=self.graph.lift(value);return Node(self.graph,self.possible|other.possible,'^',self,other)
	def __invert__(self)->Node:return self^-1
	def __lshift__(self,count:int)->Node:return Node(self.graph,self.possible<<count,'shift',self,count)
	def __rshift__(self,count:int)->Node:return Node(self.graph,self.possible>>count,'shift',self,-count)
	def __add__(self,value:int|Node)->Node:
		other=self.graph.lift(value);either=self.possible|other.possible;layout=self.graph.layout
		if layout.carries:return Node(self.graph,-1,'+',self,other)
		if either<0:raise TypeError(NEGATIVE)
		lanes=(1<<-(-either.bit_length()//layout.lane_bits)*layout.lane_bits)-1
		if not either&lanes//layout.lane_mask<<layout.lane_bits-1:return Node(self.graph,lanes,'+',self,other)
		carries,passes=self&other,self^other
		for doubling in range(either.bit_length().bit_length()):carries|=passes&carries<<(1<<doubling);passes&=passes<<(1<<doubling)
		return self^other^carries<<1
	__rand__=__and__;__ror__=__or__;__rxor__=__xor__;__radd__=__add__
	def __str__(self)->str:operands=[each.number if isinstance(each,Node)else each for each in self.operands];return f'{self.operator} {operands or hex(self.possible)}'
	def __bool__(self)->bool:raise TypeError('a compiled function cannot test or compare boards: use only & | ^ ~ + << >>')
	def __eq__(self,other:object)->bool:return bool(self)
class Graph:
	'`nodes` has the inputs first, operands before their users, and the result last.'
	def __init__(self,layout:Layout,function:Callable[...,Any],arity:int)->None:self.layout=layout;(self.nodes):list[Node]=[];inputs=[Node(self,layout.grid.full,'input')for _ in range(arity)];self.result=self.lift(function(*inputs))&layout.grid.full
	def lift(self,value:int|Node)->Node:return value if isinstance(value,Node)else Node(self,value,'constant')
""")
__bundle__.add('contestkit._boards.layout', 'contestkit/_boards/layout.py', r"""
'Where each bit of a board lies among machine words.'
from __future__ import annotations
from..grid import Grid
WORD_BITS=63
class Layout:
	'Cuts a board into lanes, one a row where rows fit, and deals them out to `size` words like cards.\n\n    The next row is then at the same place in the next word, so most of a vertical shift is no more\n    than renaming words. Lanes beyond the grid, which shifts pass through, go to further words.\n    ';carries=True
	def __init__(self,grid:Grid)->None:self.grid=grid;self.lane_bits=min(grid.stride,WORD_BITS-1);self.lane_mask=(1<<self.lane_bits)-1;self._slots=WORD_BITS//self.lane_bits;self.word_mask=(1<<self._slots*self.lane_bits)-1;self.size=(grid.full.bit_length()-1)//self.lane_bits//self._slots+1
	def lanes(self,word_count:int)->int:'How many lanes it takes to cover the first `word_count` words.';return-(-word_count//self.size)*self.size*self._slots
	def place(self,lane:int)->tuple[int,int]:"The index of a lane's word, and of its lowest bit there.";page,rest=divmod(lane,self.size*self._slots);slot,word=divmod(rest,self.size);return page*self.size+word,slot*self.lane_bits
	def locate(self,bit:int)->tuple[int,int]:"The index of the word that has a board's `bit`, and the mask for it there.";index,start=self.place(bit//self.lane_bits);return index,1<<start+bit%self.lane_bits
	def split(self,value:int)->list[int]:
		'The words of a number that is not negative; at least `size` of them.';words=[0]*self.size
		while value:lane=(value.bit_length()-1)//self.lane_bits;bits=value>>lane*self.lane_bits;value^=bits<<lane*self.lane_bits;index,start=self.place(lane);words+=[0]*(index+1-len(words));words[index]|=int(str(bits))<<start
		return words
	def join(self,words:tuple[int,...])->int:
		'The reverse of `split`.';value=0
		for lane in range(self.lanes(len(words))):index,start=self.place(lane);value|=(words[index]>>start&self.lane_mask)<<lane*self.lane_bits
		return value
""")
__bundle__.add('contestkit._boards', 'contestkit/_boards/__init__.py', r"""
'What the `Words` and `Vectors` back ends share, and the workings of `Vectors`. Nothing here is public.'
""")
__bundle__.add('contestkit._boards.operations', 'contestkit/_boards/operations.py', r"""
'Boards and their operations as a kernel sees them, until it is compiled and where it is not.'
from __future__ import annotations
from functools import partial
from typing import TYPE_CHECKING,Any
from zlib import crc32
__import__('contestkit._native.extension')
__import__('contestkit.grid')
__import__('contestkit._boards.layout')
__import__('contestkit._boards.tracing')
""")
__bundle__.add('contestkit._native.extension', 'contestkit/_native/extension.py', r"""
from __future__ import annotations
from typing import TYPE_CHECKING,Any
""")
__bundle__.add('contestkit._native', 'contestkit/_native/__init__.py', r"""""")
__bundle__.add('contestkit.state_bfs', 'contestkit/state_bfs.py', r"""
'Bitboard BFS over (state, cell), with one board per state: keys held, facing, fuel left.\n\n`start` maps states to boards. `step(state, board)` gives the (state, board) pairs one move on.\n'
from __future__ import annotations
from typing import TYPE_CHECKING
""")
__bundle__.add('contestkit.slides', 'contestkit/slides.py', r"""
'Slide masks: where skaters stop, with no loop over cells.'
from __future__ import annotations
from.grid import Grid
class Slides:
	'The slide masks of one sheet of `ice`, the board of the cells that are not blocked.\n\n    A skater slides until a block or the edge is next, and so stays put if one already is.\n    Skaters must stand on ice, and do not stop each other.\n    '
	def __init__(self,grid:Grid,ice:int)->None:self._grid=grid;self._ice=ice;self._across=_runs(ice,1,grid.width);self._along=_runs(ice,grid.stride,grid.height)
	def stops(self,skaters:int)->int:'Where the skaters stop, sliding in all four directions at once.';return self._rightward(skaters)|_backward(skaters,self._across)|_backward(skaters,self._along)|_forward(skaters,self._along)
	def toward(self,skaters:int,direction:str)->int:
		'Where the skaters stop, sliding towards "U", "D", "L" or "R".';offset=self._grid.offset(direction)
		if offset==1:return self._rightward(skaters)
		if offset>0:return _forward(skaters,self._along)
		return _backward(skaters,self._across if offset==-1 else self._along)
	def passed(self,skaters:int,directions:str='UDLR')->int:
		'The cells that slides towards any of `directions` pass over, starts and stops included.';board=0
		for direction in directions:fill=_fill_forward if self._grid.offset(direction)>0 else _fill_backward;board|=fill(skaters,self._across if direction in'LR'else self._along)
		return board
	def starts(self,stops:int)->int:
		'The cells from which a slide ends on one of `stops`: `stops` in reverse, for a backward BFS.';board=0
		for runs in(self._across,self._along):jump,clear=runs[0];board|=_fill_backward(stops&~clear,runs)|_fill_forward(stops&~(clear<<jump),runs)
		return board
	def stoppers(self,skaters:int,stops:int)->int:
		"The cells of ice where one more block would end some skater's slide on one of `stops`.";board=0
		for runs in(self._across,self._along):jump=runs[0][0];board|=(_fill_forward(skaters,runs)&stops)<<jump;board|=(_fill_backward(skaters,runs)&stops)>>jump
		return board&self._ice
	def _rightward(self,skaters:int)->int:return(skaters+self._ice&~self._ice)>>1
def _runs(ice:int,offset:int,length:int)->list[tuple[int,int]]:
	'For jumps of 1, 2, 4, ... cells: the jump in bits, and the cells with that much ice ahead.';clear=ice&ice>>offset;runs=[(offset,clear)]
	for _ in range((length-1).bit_length()-1):clear&=clear>>offset;offset*=2;runs.append((offset,clear))
	return runs
def _fill_forward(skaters:int,runs:list[tuple[int,int]])->int:
	'The cells crossed on the way towards higher bits. Any length is a sum of the jumps.'
	for(jump,clear)in runs:skaters|=(skaters&clear)<<jump
	return skaters
def _fill_backward(skaters:int,runs:list[tuple[int,int]])->int:
	'The same towards lower bits, on the same masks: a jump is clear if the jump back is.'
	for(jump,clear)in runs:skaters|=skaters>>jump&clear
	return skaters
def _forward(skaters:int,runs:list[tuple[int,int]])->int:'A stop is a crossed cell with no ice ahead.';return _fill_forward(skaters,runs)&~runs[0][1]
def _backward(skaters:int,runs:list[tuple[int,int]])->int:jump,clear=runs[0];return _fill_backward(skaters,runs)&~(clear<<jump)
""")
__bundle__.add('contestkit.kernel', 'contestkit/kernel.py', r"""
"Machine code from Numba, built in the judge's compile step; plain Python wherever that did not work."
from __future__ import annotations
import atexit,os,sys
from typing import TYPE_CHECKING,Any
__import__('contestkit._native.targets')
__import__('contestkit.clock')
""")
__bundle__.add('contestkit.clock', 'contestkit/clock.py', r"""
'Time as a judge counts it: from the start of the process, interpreter start-up included.'
from __future__ import annotations
import os,time
_LONGEST_WAIT=1
_imported=time.perf_counter()
def elapsed()->float:'Seconds since this process started.';started=_start();return time.perf_counter()-started
def _find_start()->float:
	'Puts its result in its own place, so that a `Kernel` can compile `elapsed`.';global _start;started=time.perf_counter()-_age()
	def found()->float:return started
	_start=found;return started
_start=_find_start
def _age()->float:
	'The age that Linux recorded, if it can be right; else the CPU time, which misses only waiting.';busy,running=time.process_time(),time.perf_counter()-_imported
	try:
		least=max(time.thread_time(),running)
		with open('/proc/self/stat','rb')as stat:ticks=int(stat.read().rpartition(b')')[2].split()[19])
		age=time.clock_gettime(time.CLOCK_BOOTTIME)-ticks/os.sysconf('SC_CLK_TCK')
		if least<=age<=running+busy+_LONGEST_WAIT:return age
	except(OSError,ValueError,IndexError,AttributeError):pass
	return max(busy,running)
""")
__bundle__.add('contestkit._native.targets', 'contestkit/_native/targets.py', r"""
from __future__ import annotations
""")
__bundle__.add('contestkit.grid_search', 'contestkit/grid_search.py', r"""
'Shortest ways on a grid, straight from its rows.\n\n`rows` hold text or numbers. A `start` or `goal` is a (row, column), several of them, or a symbol such as\n"S" or 1, for all the cells that hold it. `walls` are the symbols of the cells that cannot be entered.\n`moves` is 4, 8, "knight", or (down, right) pairs.\n'
from __future__ import annotations
from typing import TYPE_CHECKING,Any
__import__('contestkit._maze.boards')
__import__('contestkit._maze.queue')
__import__('contestkit._maze.reading')
""")
__bundle__.add('contestkit._maze.reading', 'contestkit/_maze/reading.py', r"""
'Turns rows, moves and places, as a solution has them, into bytes, offsets and indexes.'
from __future__ import annotations
from operator import index as integer
from typing import Any
""")
__bundle__.add('contestkit._maze', 'contestkit/_maze/__init__.py', r"""
'The parts of a grid search.'
""")
__bundle__.add('contestkit._maze.queue', 'contestkit/_maze/queue.py', r"""
'BFS cell by cell.'
from __future__ import annotations
from collections import deque
""")
__bundle__.add('contestkit._maze.boards', 'contestkit/_maze/boards.py', r"""
'BFS layer by layer on bitboards, for as long as that beats a queue.'
from __future__ import annotations
import sys
__import__('contestkit._maze.reading')
""")
__bundle__.add('contestkit.cache', 'contestkit/cache.py', r"""
'A hash map from (board, start, goal) to the result of a search.'
from __future__ import annotations
from typing import TYPE_CHECKING
class ReachCache:
	'Remembers what `search`, from `Backend.compile_search`, answered, and counts `hits` and `misses`.\n\n    Keys are the boards themselves, not digests, so a hit is never false. On reaching `capacity`\n    entries the cache starts afresh: a local search soon leaves old boards behind anyway.\n    '
	def __init__(self,search:Reach,capacity:int=100000)->None:
		if capacity<1:raise ValueError('capacity must be positive')
		self._search=search;self._capacity=capacity;(self._known):dict[tuple[Packed,Packed,Packed],tuple[int,Packed]]={};self.hits=0;self.misses=0
	def __len__(self)->int:return len(self._known)
	def reach(self,terrain:Packed,start:Packed,goal:Packed,limit:int)->tuple[int,Packed]|None:
		'What `search` would return.';key=terrain,start,goal;known=self._known.get(key)
		if known is None:
			if len(self._known)>=self._capacity:self._known.clear()
		else:
			if known[1]is not None:self.hits+=1;return known if known[0]<=limit else None
			if limit<=known[0]:self.hits+=1;return
		self.misses+=1;found=self._search(terrain,start,goal,limit);self._known[key]=found or(limit,None);return found
""")
__bundle__.add('contestkit.bfs', 'contestkit/bfs.py', r"""
'Bitboard BFS: a whole layer advances in one call of the step function.\n\n`step(board)` gives the cells one move from any cell of `board`. Starts and goals are boards too.\n'
from __future__ import annotations
from typing import TYPE_CHECKING
__import__('contestkit.state_bfs')
""")
__bundle__.add('contestkit.beam', 'contestkit/beam.py', r"""
'Beam search for any problem: each turn keeps the cheapest states, and only those are built.'
from __future__ import annotations
from math import inf
from typing import TYPE_CHECKING,Any,Generic,TypeVar
__import__('contestkit._beam.pacing')
__import__('contestkit._beam.turns')
__import__('contestkit._progress')
""")
__bundle__.add('contestkit._progress', 'contestkit/_progress.py', r"""
'Tells judgepack how a search went, if it asks. Its `view` draws that, and its `bench` counts the work.'
from __future__ import annotations
import os,sys
from typing import TYPE_CHECKING
_reported:list[str]=[]
_MOST=12
def report(kind:str,*tables:Iterable[Iterable[object]])->None:
	if len(_reported)<_MOST and'CONTESTKIT_PROGRESS'in os.environ:_reported.append(kind);texts=[';'.join(' '.join(map(str,row))for row in table)for table in tables];print('|'.join(['[progress]',kind,*texts]),file=sys.stderr)
""")
__bundle__.add('contestkit._beam.turns', 'contestkit/_beam/turns.py', r"""
'Takes the beam from one turn to the next, by copying states or by undoing actions.'
from __future__ import annotations
from math import inf
from typing import Any
__import__('contestkit.clock')
__import__('contestkit._beam.selection')
""")
__bundle__.add('contestkit._beam.selection', 'contestkit/_beam/selection.py', r"""
'Keeps the cheapest candidates of a turn, one for each key.'
from __future__ import annotations
from math import inf
from typing import Any
""")
__bundle__.add('contestkit._beam', 'contestkit/_beam/__init__.py', r"""
'The parts of a beam search. All but `pacing` may run in a `Kernel`.'
""")
__bundle__.add('contestkit._beam.pacing', 'contestkit/_beam/pacing.py', r"""
'Fits the width of a beam to the time that is left.'
from __future__ import annotations
__import__('contestkit.clock')
""")
__bundle__.add('contestkit.annealing', 'contestkit/annealing.py', r"""
'Simulated annealing for any problem, with the acceptance threshold drawn before the move.'
from __future__ import annotations
from bisect import bisect
from itertools import accumulate
from math import log
from random import Random
from typing import TYPE_CHECKING,Any,Generic,TypeVar
from._progress import report
from.clock import elapsed
Snapshot=TypeVar('Snapshot')
_BATCH_SECONDS=.0005
_LARGEST_BATCH=4096
_UNTIMED_BATCH=256
_HISTORY_POINTS=50
class Annealed(Generic[Snapshot]):
	'What `anneal` found. `tried` and `accepted` have a count for each move, in the order given.'
	def __init__(self,best:Snapshot,cost:float,tried:list[int],accepted:list[int],history:list[tuple[int,float,float]])->None:self.best=best;self.cost=cost;self.iterations=sum(tried);self.tried=tried;self.accepted=accepted;self.history=history
def geometric(hot:float,cold:float)->Schedule:
	'The usual schedule: the temperature goes from `hot` to `cold` by a constant ratio.'
	if not(hot>0 and cold>0):raise ValueError('a geometric schedule needs temperatures above 0')
	return lambda progress:hot*(cold/hot)**progress
def anneal(cost:float,moves:Sequence[tuple[float,Move]],snapshot:Callable[[],Snapshot],schedule:Schedule,*,seconds:float|None=None,iterations:int|None=None,seed:int=0,kernel:Kernel|None=None)->Annealed[Snapshot]:
	'Minimise the cost of a state that the moves change in place. `cost` is its cost now.\n\n    `moves` are (weight, move) pairs. `move(random, allowance)` thinks of a change. If that raises\n    the cost by at most `allowance`, it makes the change and returns the difference; otherwise it\n    leaves the state alone and returns None. Knowing the allowance, it can give up early.\n\n    `snapshot()` copies the state, at the start and at each new best. `schedule` maps progress, from\n    0 to 1, to a temperature. The run ends `seconds` after the process started or after `iterations`,\n    whichever comes first; with `iterations` alone it repeats exactly. A `kernel` compiles the loop,\n    the moves and `snapshot`.\n    '
	if seconds is None and iterations is None:raise ValueError('give a budget: seconds=, iterations= or both')
	if not((seconds or 0)>=0 and(iterations or 0)>=0):raise ValueError('a budget cannot be negative')
	weights=[float(weight)for(weight,_)in moves]
	if not(sum(weights)>0 and min(weights)>=0):raise ValueError('moves need weights of 0 or more, and one above 0')
	chain=_Chain(cost,weights,[move for(_,move)in moves],snapshot,seed);run=kernel._bind(chain.run,(int,float),looks=False)if kernel else chain.run;done=0;history=[(0,cost,cost)];budget=_Budget(seconds,iterations,_UNTIMED_BATCH if kernel and kernel._is_comparing else 1)
	while budget.next_batch(done):
		if budget.progress*_HISTORY_POINTS>=len(history):history.append((done,chain.cost,chain.best_cost))
		run(budget.batch,schedule(budget.progress))
		if chain.faulty_move>=0:raise ValueError(f'move {chain.faulty_move} went above its allowance: return None instead')
		done+=budget.batch
	history.append((done,chain.cost,chain.best_cost))
	if kernel:kernel.sync()
	names=(getattr(move,'__name__','')for(_,move)in moves);report('anneal',[[done]],history,zip(chain.tried,chain.accepted,names));return Annealed(chain.best,chain.best_cost,chain.tried,chain.accepted,history)
class _Chain:
	'The inner loop, which a `Kernel` may compile.'
	def __init__(self,cost:float,weights:list[float],moves:list[Move],snapshot:Callable[[],Any],seed:int)->None:self._bounds=list(accumulate(weights));self._moves=moves;self._snapshot=snapshot;self._random=Random(seed);self.cost=self.best_cost=cost;self.best=snapshot();self.tried=[0]*len(moves);self.accepted=[0]*len(moves);self.faulty_move=-1
	def run(self,iterations:int,temperature:float)->None:
		random,bounds=self._random,self._bounds;total=bounds[-1]
		for _ in range(iterations):
			choice=bisect(bounds,random.random()*total);allowance=-temperature*log(1-random.random());change=self._moves[choice](random,allowance);self.tried[choice]+=1
			if change is None:continue
			if change>allowance:self.faulty_move=choice;return
			self.accepted[choice]+=1;self.cost+=change
			if self.cost<self.best_cost:self.best=self._snapshot();self.best_cost=self.cost
class _Budget:
	'Cuts a run into batches, and says how far through it is.'
	def __init__(self,seconds:float|None,iterations:int|None,least:int)->None:self._least=least;self._seconds=seconds;self._iterations=iterations;self._began=self._checked=elapsed();self.batch=0;self.progress=.0
	def next_batch(self,done:int)->bool:
		'Set `batch` and `progress` for what follows `done` iterations. False when the budget is spent.';self.progress=.0
		if self._seconds is None:self.batch=_UNTIMED_BATCH
		else:
			now=elapsed()
			if now>=self._seconds:return False
			quick=now-self._checked<_BATCH_SECONDS;self.batch=min(self.batch*9//8+1,_LARGEST_BATCH)if quick else self.batch//2+1;self.batch=max(self.batch,self._least);self._checked=now;self.progress=(now-self._began)/(self._seconds-self._began)
		if self._iterations is not None:
			if done>=self._iterations:return False
			self.batch=min(self.batch,self._iterations-done,self._iterations//100+1);self.progress=max(self.progress,done/self._iterations)
		return True
""")
__bundle__.add('problems.ahc046.plan', 'problems/ahc046/plan.py', r"""
'The state that is annealed: which blocks to alter on the way to each target.'
from __future__ import annotations
from typing import TYPE_CHECKING
from problems.ahc046.jit import compiled_apart
from problems.ahc046.rink import Rink
from problems.ahc046.route import MOST_BLOCKS,Errand,Route
MOST_SAVED=8
SLACK=2
class Block:
	'One alteration: `cell` stands at `position` in the errand of route number `route`.'
	def __init__(self,route:int)->None:self.route=route;self.position=self.cell=0
	def set(self,route:int,position:int,cell:int)->None:self.route=route;self.position=position;self.cell=cell
class Plan:
	'A legal answer at all times: `routes[i]` leads from `stops[i]` to `stops[i + 1]`.\n\n    Routes affect each other only through the ice, so a change is priced by measuring just those that it\n    spoils or shortens. A set of routes is an integer with a bit for each.\n    '
	def __init__(self,rink:Rink,stops:list[int])->None:
		self.rink=rink;self.routes=[Route(Errand(*ends),rink.longest,rink.grid.width)for ends in zip(stops,stops[1:])];self.no_block=Block(len(self.routes));self.blocks=[Block(0)for _ in range(len(self.routes)*MOST_BLOCKS)];self.block_count=0;self.users=[0]*rink.grid.full.bit_length();self._ice=[rink.empty]*len(self.routes);self._savings=[[rink.nothing]*MOST_SAVED for _ in self.routes];self.promising=[rink.nothing]*(len(self.routes)+1);self._draft=Errand(0,0);self._answer=[0]*(len(self.routes)*rink.longest)
		for index in range(len(self.routes)):self._recover(index)
		self._gather_promising(len(self.routes))
	def cost(self)->int:'The number of actions.';return sum(route.length for route in self.routes)
	def snapshot(self)->list[int]:
		'A list that starts with the actions. It is the same list each time.';written=0
		for index in range(len(self.routes)):
			route=self.routes[index]
			for action in range(route.length):self._answer[written+action]=route.actions[route.length-1-action]
			written+=route.length
		return self._answer
	@compiled_apart
	def change(self,old:Block,new:Block,allowance:float)->int|None:
		'Take `old` out and put `new` in, if that costs at most `allowance`; either may be `no_block`.\n\n        Returns the change in cost, or None with the plan as it was.\n        '
		if not self._has_room(old,new):return
		edited=1<<old.route|1<<new.route;spoilt=self._spoilt(old,new)&~edited;hopeful=hope=0
		for index in range(new.route+1,self._last_affected(old,new)+1):
			if not self.rink.holds(self.promising[index],new.cell):break
			if self.rink.holds(self._savings[index][0],new.cell):hopeful|=1<<index;hope+=self._saving(index,new.cell)
		budget=int(allowance)+hope;change=self._losses(spoilt,old,new,budget)
		if change>budget:return
		redone=edited|spoilt;hopeful&=~redone
		while hopeful:
			index=hopeful.bit_length()-1;hopeful^=1<<index;difference=self._difference(index,old,new,-1)
			if difference<0:change+=difference;redone|=1<<index
		if change>allowance:return
		self._commit(redone,old,new);return change
	def reroute(self,index:int)->int|None:
		"Find a route again on today's ice, unless that makes it longer. Returns the change in cost.";difference=self._difference(index,self.no_block,self.no_block,0)
		if difference>0:return
		self._recover(index);self._gather_promising(index+1);return difference
	def _has_room(self,old:Block,new:Block)->bool:return new is self.no_block or new.route==old.route or self.routes[new.route].errand.count<MOST_BLOCKS
	def _last_affected(self,old:Block,new:Block)->int:'The last route whose ice changes. A block that is only re-timed matters between its two routes.';last=len(self.routes)-1;return min(max(old.route,new.route),last)if old.cell==new.cell else last
	def _spoilt(self,old:Block,new:Block)->int:
		'The routes that rely on a cell that would change before they start.';after_old,after_new=-2<<old.route,-2<<new.route
		if old.cell==new.cell:return self.users[old.cell]&(after_old^after_new)
		return self.users[old.cell]&after_old|self.users[new.cell]&after_new
	@compiled_apart
	def _losses(self,spoilt:int,old:Block,new:Block,budget:int)->int:
		'How much longer the spoilt and the edited routes get; any number above `budget` if it is more.';change=0;in_place=old.route==new.route
		if not in_place and old is not self.no_block:
			change=self._difference(old.route,old,new,budget)
			if change>budget:return change
		if not in_place and new is not self.no_block:
			if change+1-self._saving(new.route,new.cell)>budget:return budget+1
			change+=self._difference(new.route,old,new,budget-change)
		most=budget+SLACK*in_place
		while spoilt and change<=most:index=spoilt.bit_length()-1;spoilt^=1<<index;change+=self._difference(index,old,new,most-change)
		if in_place and change<=most:change+=self._difference(new.route,old,new,budget-change)
		return change
	def _gather_promising(self,end:int)->None:
		for index in range(end-1,-1,-1):self.promising[index]=self.rink.union(self.promising[index+1],self._savings[index][0])
	def _saving(self,index:int,cell:int)->int:
		'What a block on `cell` would have saved a route when it was last found.';saved=0
		while saved<MOST_SAVED and self.rink.holds(self._savings[index][saved],cell):saved+=1
		return saved
	@compiled_apart
	def _ice_after(self,index:int,old:Block,new:Block)->Packed:
		ice=self._ice[index]
		if index>old.route:ice=self.rink.alter(ice,old.cell)
		if index>new.route:ice=self.rink.alter(ice,new.cell)
		return ice
	@compiled_apart
	def _difference(self,index:int,old:Block,new:Block,most:int)->int:
		'How many actions longer a route gets; any number above `most` if it is more.';route=self.routes[index];errand=route.errand
		if index==old.route or index==new.route:
			errand=self._draft;errand.copy_from(route.errand)
			if index==old.route:errand.remove(old.position)
			if index==new.route:errand.insert(new.position,new.cell)
		limit=min(route.length+most,self.rink.longest);length=self.rink.length(self._ice_after(index,old,new),errand,limit);return most+1 if length>limit else length-route.length
	@compiled_apart
	def _commit(self,redone:int,old:Block,new:Block)->None:
		for index in range(min(old.route,new.route)+1,self._last_affected(old,new)+1):self._ice[index]=self._ice_after(index,old,new)
		if old is not self.no_block:self.routes[old.route].errand.remove(old.position)
		if new is not self.no_block:self.routes[new.route].errand.insert(new.position,new.cell)
		self.block_count=0
		for index in range(len(self.routes)):
			if redone>>index&1:self._recover(index)
			errand=self.routes[index].errand
			for position in range(errand.count):self.blocks[self.block_count].set(index,position,errand.cells[position]);self.block_count+=1
		self._gather_promising(min(redone.bit_length(),len(self.routes)))
	@compiled_apart
	def _recover(self,index:int)->None:
		route=self.routes[index]
		for place in range(route.reliance_count):self.users[route.reliance[place]]&=~(1<<index)
		self.rink.recover(self._ice[index],route,self._savings[index])
		for place in range(route.reliance_count):self.users[route.reliance[place]]|=1<<index
""")
__bundle__.add('problems.ahc046.moves', 'problems/ahc046/moves.py', r"""
'The ways to change a plan: add, delete, shift and re-time a block, and find a route again.'
from __future__ import annotations
from typing import TYPE_CHECKING
from problems.ahc046.jit import compiled_apart
from problems.ahc046.plan import Block,Plan
from problems.ahc046.rink import NOWHERE
DISTANCE_WEIGHTS=4,16,7,3,1
LOOKS=12
def below(random:Random,bound:int)->int:'`random.randrange(bound)`, several times faster.';return int(random.random()*bound)
class Moves:
	"Each public method is a move for contestkit's `anneal`."
	def __init__(self,plan:Plan)->None:self._plan=plan;self._rink=plan.rink;self._new=Block(0);self._nearby=_nearby_offsets(plan.rink.grid)
	@compiled_apart
	def add(self,random:Random,allowance:float)->int|None:
		'Alter a promising cell beside the current path, at the time the skater passes it.';plan=self._plan
		for _ in range(LOOKS):
			draw=below(random,1<<48);index=(draw>>32)*len(plan.routes)>>16;route=plan.routes[index];action=(draw>>16&65535)*route.length>>16;cell=route.stands[action]+self._nearby[(draw&65535)*len(self._nearby)>>16]
			if 0<=cell<len(plan.users)and self._rink.holds(plan.promising[index],cell):self._new.set(index,route.altered[action],cell);return plan.change(plan.no_block,self._new,allowance)
	@compiled_apart
	def delete(self,random:Random,allowance:float)->int|None:
		'Drop a block.';plan=self._plan
		if not plan.block_count:return
		return plan.change(self._any_block(random),plan.no_block,allowance)
	@compiled_apart
	def shift(self,random:Random,allowance:float)->int|None:
		'Move a block: mostly by one cell, sometimes further along a line or round a corner.';plan=self._plan
		if not plan.block_count:return
		old=self._any_block(random);cell=old.cell;direction=below(random,4)
		for _ in range(1 if below(random,3)else 1+below(random,6)):
			if cell!=NOWHERE:cell=self._rink.beside(cell,direction)
		if cell!=NOWHERE and not below(random,4):cell=self._rink.beside(cell,below(random,4))
		if cell==NOWHERE or cell==old.cell:return
		self._new.set(old.route,old.position,cell);return plan.change(old,self._new,allowance)
	@compiled_apart
	def retime(self,random:Random,allowance:float)->int|None:
		'Alter the same cell on another route, or at another point of the same one.';plan=self._plan
		if not plan.block_count:return
		old=self._any_block(random);users=plan.users[old.cell]&-2<<old.route;end=(users&-users).bit_length()if users and below(random,10)else len(plan.routes);index=below(random,end);position=below(random,plan.routes[index].errand.count+(index!=old.route))
		if index==old.route and position==old.position:return
		self._new.set(index,position,old.cell);return plan.change(old,self._new,allowance)
	def reroute(self,random:Random,allowance:float)->int|None:'Find a route again: the ice may have changed in its favour.';return self._plan.reroute(below(random,len(self._plan.routes)))
	def _any_block(self,random:Random)->Block:return self._plan.blocks[below(random,self._plan.block_count)]
def _nearby_offsets(grid:Grid)->list[int]:'What leads from a cell to those around it, each as often as it is to be tried.';far=len(DISTANCE_WEIGHTS)-1;return[down*grid.stride+right for down in range(-far,far+1)for right in range(abs(down)-far,far-abs(down)+1)for _ in range(DISTANCE_WEIGHTS[abs(down)+abs(right)])]
""")
__bundle__.add('problems.ahc046.case', 'problems/ahc046/case.py', r"""
'The input of AHC046.'
from __future__ import annotations
class Case:
	'A rink of `size` by `size` cells. `stops` has the start and then the targets, as (row, column).'
	def __init__(self,size:int,stops:list[tuple[int,int]])->None:self.size=size;self.stops=stops;self.action_limit=2*size*len(stops)
def parse_case(text:str)->Case:
	'Read an input, however its white space is laid out.'
	try:size,count,*numbers=map(int,text.lstrip('\ufeff').split())
	except ValueError:raise ValueError('expected whole numbers: `N M`, then M lines of `row column`')from None
	if count<2 or len(numbers)!=2*count:raise ValueError(f'expected M = {count} cells (2 or more), found {len(numbers)} numbers')
	stops=list(zip(numbers[::2],numbers[1::2]))
	if min(numbers)<0 or max(numbers)>=size or len(set(stops))<count:raise ValueError(f'expected distinct cells, with rows and columns from 0 to {size-1}')
	return Case(size,stops)
""")
__bundle__.add('problems.ahc046.reading', 'problems/ahc046/reading.py', r"""
'Standard input, for both entry files.'
from __future__ import annotations
import sys
from problems.ahc046.case import Case,parse_case
def read_case()->Case|None:
	"None if there is no input, as in AtCoder's compile step.";text=sys.stdin.buffer.read().decode(errors='replace')
	try:return parse_case(text)if text.strip()else None
	except ValueError as error:sys.exit(f'error: standard input: {error}')
""")
from contestkit import BigInts,Grid,fastest_backend
from problems.ahc046.jit import compile_nothing,compile_sooner
from problems.ahc046.reading import read_case
from problems.ahc046.rink import Rink
from problems.ahc046.solver import answer,solve
SECONDS=1.85
HOT=.9
COLD=.25
def main()->None:
	case=read_case()
	if case:compile_nothing();backend=fastest_backend(Grid(case.size,case.size));rink=Rink(backend,cached=isinstance(backend,BigInts));compile_sooner();print(answer(solve(case,rink,seconds=SECONDS,temperatures=(HOT,COLD))))
if __name__=='__main__':main()
