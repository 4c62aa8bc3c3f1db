i=ValueError
class Grid:
	__module__='contestkit.grid'
	def __init__(a,c,b):
		if c<1 or b<1:raise i('height and width must be positive')
		a.height=c;a.width=b;a.a=b+1;a.full=int(('0'+'1'*b)*c,2)
	def parse(a,b,e):
		if list(map(len,b))!=[a.width]*a.height:raise i(f'expected {a.height} rows of {a.width} characters')
		c=' '.join(b)[::-1];f={ord(d):'01'[d in e]for d in set(c)};return int(c.translate(f),2)&a.full
	def neighbours(b,a):a&=b.full;return(a<<1|a>>1|a<<b.a|a>>b.a)&b.full
def state_layers(j,k):
	f={};c=j.items()
	while 1:
		b={}
		for(a,d)in c:
			if d<0:raise i('negative board: use `& grid.full`')
			e=f.get(a,0);f[a]=g=e|d
			if g!=e:h=g^e;b[a]=b[a]|h if a in b else h
		if not b:return
		yield b;c=[]
		for(a,d)in b.items():c+=k(a,d)
def d(a,b,c):
	for(d,e)in enumerate(state_layers(a,c)):
		for f in e.values():
			if f&b:return d
	return-1
e='abcdef'
def fewest_moves(a,b):
	c=[a.parse(b,'.01')];f=[]
	for g in e:h=a.parse(b,g);f.append((len(c),h));i=h|a.parse(b,g.upper());c+=[k|i for k in c]
	def step(d,h):
		b=a.neighbours(h);e=[(d,b&c[d])]
		if b&j:e+=[(d|i,b&g)for(i,g)in f if b&g]
		return e
	j=a.parse(b,e);return d({0:a.parse(b,'0')},a.parse(b,'1'),step)
def a():
	with open(0,encoding='utf-8-sig')as b:a=b.read().split()
	if a:print(fewest_moves(Grid(int(a[0]),int(a[1])),a[2:]))
a()
