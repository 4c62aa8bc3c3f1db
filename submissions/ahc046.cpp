// Generated from Python by judgepack, whose C++ runtime is model-written.
/*
"""AHC046, Skating with Blocks, by the method of thunder's talk: annealing over bitboard BFS."""

from __future__ import annotations

import sys

from contestkit import BigInts, Grid, Vectors, fastest_backend
from problems.ahc046.case import parse_case
from problems.ahc046.jit import compile_nothing, compile_sooner
from problems.ahc046.rink import Rink
from problems.ahc046.solver import COLD, HOT, answer, solve

# Of the 2 s limit. The rest is for a pause of the JIT or the machine, and for shutting down.
SECONDS = 1.85
# An interpreter makes few iterations early on, while its JIT warms up, so it starts hotter.
INTERPRETED_HOT = 0.9
INTERPRETED_COLD = 0.25


def main() -> None:
    text = sys.stdin.buffer.read().decode(errors="replace")
    if not text.strip():  # AtCoder's compile step gives no input.
        return
    try:
        case = parse_case(text)
    except ValueError as error:
        sys.exit(f"error: standard input: {error}")
    compile_nothing()
    backend = fastest_backend(Grid(case.size, case.size))
    # Beside machine words, hashing three boards costs more than the searches that it saves.
    rink = Rink(backend, cached=isinstance(backend, BigInts))
    compile_sooner()
    temperatures = (HOT, COLD) if isinstance(backend, Vectors) else (INTERPRETED_HOT, INTERPRETED_COLD)
    print(answer(solve(case, rink, seconds=SECONDS, temperatures=temperatures)))


if __name__ == "__main__":
    main()
*/
#ifdef __clang__
#pragma clang fp contract(off)
#pragma clang diagnostic ignored "-Weverything"
#else
#pragma GCC optimize("fp-contract=off","no-strict-aliasing")
#endif
#include<cstdio>
#include<cstring>
#include<initializer_list>
#include<new>
#include<cstdlib>
#ifdef __GLIBC__
#include<malloc.h>
#include<sys/mman.h>
#endif
#include<cstdarg>
#include<ctime>
#include<sys/time.h>
#include<fcntl.h>
#include<unistd.h>
#include<cerrno>
#include<sys/stat.h>
namespace{namespace python{
#define o return
#define p if
#define y for
#define O bool
#define V void
#define ab int
#define ai const
#define aj double
#define ak inline
#define an struct
#define at char
#define ax auto
#define ay false
#define aA true
#define aH else
#define bg constexpr
#define bm template
#define bn nullptr
#define bp sizeof
#define bN while
#define dp continue
#define ds try
#define dt catch
#define dA break
#define e0 using
#define fw class
#define fP goto
#define gJ operator
#define gU throw
#define hw static
#define hS mutable
#define iX __builtin_clzll
#define jX char32_t
#define jZ extern
#define k1 switch
#define l1 __builtin_fabs
#define n0 unsigned
#define n1 default
#define oB __builtin_prefetch
#define uL __builtin_inf
#define u9 __builtin_fmod
#define zP __builtin_frame_address
#define z2 __builtin_constant_p
#define Au __builtin_sub_overflow
#define Av __builtin_add_overflow
#define AD __builtin_mul_overflow
#define AW __builtin_copysign
#define D2 ,[](N*f,I a)->m{o
#define D3 );o az(q.av,q.J,q.M,{u.n[0]
#define D4 );}));Q
#define D5 m r,m
#define D6 a,m b
#define D7 u.n[0],u.n[1
#define D8 p(q.M==
#define D9 (a[0]
#define Ea Y w;n
#define Eb o w(A);}m
#define Ec y(t i=0;i
#define Ed );B(r
#define Ee ));n
#define Ef q.J,u.n[0]
#define Eg ,dj,x("__repr__",1,1
#define Eh m(x(
#define Ei a,b)
#define Ej m a){o
#define Ek ,u.n
#define El a->v
#define Em ,a[1]
#define En ;o w(
#define Eo });}
#define Ep );{ax aW=cL<2>
#define Eq ;o az(q.av,q.J,q.M
#define Er ;y(t aZ=0,ca=a1(
#define Es ag(bj,
#define Et ));cw(F<H>(
#define Eu );}m
#define Ev ;br(bK(m(&a7))(
#define Ew [[noreturn]]aq V
#define Ex aG({})
#define Ey ;y(X->aR=aB(X->W);X->aR.aL();n(
#define Ez );p(
#define EA );aZ<ca;aZ++){
#define EB ;}D m
#define EC E m
#define ED ai at*
#define EE ,eY,x("__iter__",1,1
#define EF .G(A)
#define EG k1(X->cg){case 1:fP fk;}n
#define EH ;fk:X->cg=0;}o ap;});X->W
#define EI ax X=new(dq(bp
#define EJ ;}ak
#define EK ;i++)
#define EL )ag(a7,
#define EM ,fV,x("__contains__",2,1
#define EN (a)->
#define EO ,dU,x("__hash__",1,1
#define EP ;}aq
#define EQ m a){p(
#define ER y(as i=0;i
#define ES );},0,{
#define ET (q.J
#define EU aW.n[1];
#define EV ;y(aB aR=aB
#define EW a->bF
#define EX };an
#define EY );}D
#define EZ }dt(cV)
#define E0 ,2,1
#define E1 aL();n
#define E2 a,t b
#define E3 bm<bb dJ=c4
#define E4 F<U>
#define E5 ,hi,x("__compare__",3,1
#define E6 ,fn,x("__len__",1,1
#define E7 ([](cW*J)->m{ax X=(
#define E8 a){o
#define E9 ){o w(A);}n
#define Fa a,b
#define Fb ;o b
#define Fc aI,m aN
#define Fd aH p(
#define Fe ad(b)
#define Ff s(r
#define Fg F<ae>
#define Fh ->aa[i]
#define Fi *0x9E3779B97F4A7C15
#define Fj };cr.cI;cr.eA())
#define Fk m a,bb b
#define Fl p(cR c,d;eK(a,c)&&eK(b,d
#define Fm aR.a2;n
#define Fn aW.n[0]
#define Fo ai bo*
#define Fp m(cv(
#define Fq a0(a)
#define Fr aC==bY||aC==dy
#define Fs fW,x("__getitem__"
#define Ft bg m
#define Fu );}n
#define Fv m c
#define Fw {o aJ(bX(a,b))
#define Fx }));Q
#define Fy m a4,m b9)
#define Fz y(ab i=0;i
#define FA );o
#define FB "compile self function arity",3
#define FC ;y(t
#define FD G(a
#define FE cZ;fP ig;}p(0){ig:;n
#define FF bG,m cD)
#define FG m a
#define FH ){p(
#define FI a->end
#define FJ a->cJ
#define FK ,&eE};H
#define FL m W){ax X=i2
#define FM by(a[2]
#define FN "toggle self packed index",3
#define FO }bm<ab bq
#define FP ;}E O
#define FQ b))
#define FR ->aa
#define FS "compile_search self rule",2
#define FT H*C=bl(a
#define FU C->a3
#define FV bJ(a
#define FW R<S>
#define FX "holds self packed index",3
#define FY t c
#define FZ aF,m
#define F0 ao->v
#define F1 aO(a)
#define F2 gp,m dE,m gq,m dd
#define F3 Z<cF>
#define F4 a->C
#define F5 b->v
#define F6 ai{o aa[i];}ai m*begin()ai{o aa;}ai m*end()ai
#define F7 ->bI[i]
#define F8 {o eq(b)
#define F9 ;B(di
#define Ga ;B(cx
#define Gb )){n
#define Gc aj a,aj b
#define Gd bc(aZ);n
#define Ge c->v
#define Gf target[i]
#define Gg cq,m fN)
#define Gh d2,m am)
#define Gi );dh<gv;dh++){
#define Gj F<bR>
#define Gk be(
#define Gl ,&dN};H
#define Gm a->z
#define Gn R<al
#define Go a->cc
#define Gp F<S>(a)
#define Gq ad(c)
#define Gr ,m cP,m d1,m g9)
#define Gs p(!b7(cZ,gb))gU;o ap;
#define Gt std::initializer_list
#define Gu cd(a)
#define Gv cj(a)
#define Gw ,(-1)
#define Gx ,ar)
#define Gy bP,x("__init__"
#define Gz m fL,U*bZ,m jk,m xc,m cP,m mJ,m d1,m kK
#define GA d6,x("__new__"
#define GB hp,x("index",4
#define GC ;y(aB d4=aB
#define GD ;ba=af(s(r,b2),am);n
#define GE ;b1=gt(s(r,ev),de);n
#define GF o ay
#define GG b4(a)
#define GH R<ae>
#define GI ,{},
#define GJ ,im,x("__name__",1,hz
#define GK jE,x("__rmul__"
#define GL ;y(ey cr=
#define GM ;br(m(&iQ
#define GN (af(s(r,fX),s(aY,cs))
#define GO o c
#define GP F<H>
#define GQ iY(f,a,1)
#define GR X->cg=1;o
#define GS ;B(X->r
#define GT o q(
#define GU a.T
#define GV ad(d
#define GW C->cf
#define GX ==(aC==bY
#define GY kP,m aY,m hb)
#define GZ hh,x("__add__"
#define G0 jB,x("__mul__"
#define G1 t z
#define G2 a2;n
#define G3 dh=0,gv=a1
#define G4 ,nX,x("split self / sep maxsplit",3
#define G5 );aM
#define G6 "pack self board",2
#define G7 bM,x("count"
#define G8 }D V
#define G9 (b,a)
#define Ha m r)
#define Hb bm<fw
#define Hc a[2],a[3
#define Hd a->bz
#define He a->ci
#define Hf a->bH
#define Hg a->bI
#define Hh y(;;){n
#define Hi in)},0};d3.n<2;d3.n++){b9=d3.aa
#define Hj ;y(ab
#define Hk )iW(f,"is missing an argument");
#define Hl m d
#define Hm G(b
#define Hn {m W
#define Ho }D t
#define Hp ;}bm<bb dJ>m
#define Hq ;br(bK(m(
#define Hr ));}
#define Hs )ag(iP,""
#define Ht ab c
#define Hu jV[n/64]>>n%64&1
#define Hv a))o
#define Hw S*ao
#define Hx aO(b
#define Hy fe(yE,"_default_negative"))}))
#define Hz bU<eX>
#define HA {o dO
#define HB ,ln,x("close",1,1
#define HC *end
#define HD ),A
#define HE a,c
#define HF a,...){va_list b;va_start(b,a);
#define HG a->ei
#define HH aA)
#define HI a0(b)
#define HJ ,dc(a)
#define HK gB)),bx('x'),c0
#define HL );aT=ia(r,aT,af(s(bu,dG),bT));}}
#define HM m b
#define HN n++
#define HO d->v
#define HP aC!=bY&&aC!=dy)
#define HQ ](t i)
#define HR (*a)[i]
#define HS c.v
#define HT 1LL<<62
#define HU lm,x("clear",1
#define HV ;B(eW
#define HW P n=hR(b
#define HX (1300051
#define HY )ag(ga,
#define HZ !C->ci[k])C->ci[k]=++C->iA
#define H0 b[i]
#define H1 al*a
#define H2 aU*a
#define H3 d);ct e(a),f(b
#define H4 R<aQ
#define H5 ,dX(a,1
#define H6 (at*
#define H7 (a6(aG({0}),kN)
#define H8 a.v
#define H9 b.v
#define Ia ay)
#define Ib 1])
#define Ic );a4=af(s(r,ip),s(bu,hq));n(
#define Id a))
#define Ie b){o
#define If c,d
#define Ig ->a3
#define Ih s(aY
#define Ii aT,m
#define Ij 2000019)
#define Ik et,x(
#define Il ;}ae
#define Im ;B(fl
#define In ;B(fm
#define Io C->gL
#define Ip )o cb
#define Iq m b0)
#define Ir o f->cT(f
#define Is o w
#define It n<end
#define Iu a->gN
#define Iv b.T
#define Iw f->f2
#define Ix dB(a)
#define Iy aS);m
#define Iz (m*)b5
#define IA o aA
#define IB ao->bz
#define IC c9(0
#define ID e5 c(a
#define IE b7(a
#define IF cp(1,am
#define IG ,jF,x("__setitem__",3,1
#define IH ,C->bS
#define II ,aX)
#define IJ H*C
#define IK (1200009
#define IL ax&ea:bi.jW)y(hv&a:ea
#define IM {al*c
#define IN ,aw("utf-8")
#define IO ;}E t
#define IP ;B(fT
#define IQ ;B(fU
#define IR C->dK
#define IS (*ao)[i]
#define IT m fL,m qp,m xq,m go)
#define IU m xf(ae*fM,m cP,m mJ
#define IV m xT,m xU,m xV,m dF)
#define IW o a
#define IX A,A
#define IY end-n
#define IZ bc(dh);n
#define I0 bm<ab fv>an
#define I1 a->cG
#define I2 a->aE
#define I3 a->gP
#define I4 F<aQ>(b)
#define I5 eB aC
#define I6 aQ*a
#define I7 bx(
#define I8 k[i]=l[i
#define I9 R<aU
#define Ja R<cY
#define Jb aP(s(bv,fq)
#define Jc "unpack self packed",2
#define Jd fh,m ha)
#define Je eQ(bG
#define Jf eR,s(eV,d7),s(eV,ho)
#define Jg cE,m bf)
#define Jh X->aF=aF
#define Ji fu)),aw(" grid")})}
#define Jj =hD(F<da>(b)
#define Jk t d
#define Jl )));
#define Jm m e
#define Jn m h7,m bZ,m jk,m kK)
#define Jo p(!o9(c.Z("{"),a,bA
#define Jp a[i]
#define Jq b,c
#define Jr cS::
#define Js f.v
#define Jt bs)&&
#define Ju target,
#define Jv d.v
#define Jw s(aI,bE)
#define Jx s(aN,bE)
#define Jy ,jC,x("__next__",1,1
#define Jz ,nW,x("rpartition",2
#define JA ;B(dR
#define JB ch{t v
#define JC (t*)b5
#define JD )dp;p(
#define JE D bQ
#define JF a,d
#define JG a),b
#define JH ao->aE
#define JI aB aR;
#define JJ "function",
#define JK gc(C,i
#define JL bl(b
#define JM bB==
#define JN 1400062)
#define JO 1700059)
#define JP {o gh
#define JQ {a*c=(a*)dq(bp(a)
#define JR ,ns,x("__str__",1,1
#define JS ,1,dL
#define JT ,&cn,bp
#define JU ,dr(fd
#define JV };enum
#define JW };H
#define JX ;}p(
#define JY ;an
#define JZ ;y(P
#define J0 ;B(gx
#define J1 ;B(gy
#define J2 ;kS(r,am);
#define J3 ai m*aa
#define J4 ai V*
#define J5 ]()hS
#define J6 bg aj
#define J7 t n
#define J8 P b
#define J9 m bD)
#define Ka G(cb)
#define Kb o*this;
#define Kc b3 a)
#define Kd i].c8
#define Ke a->a5
#define Kf a->hI
#define Kg c[i
#define Kh ~0ULL
#define Ki ->dm
#define Kj bi.ix
#define Kk e->hu
#define Kl xx(m jl,m xy,m xz
#define Km aV,bk
enum bb{yH,hh,la,sx,yI,yJ,hi,et,fV,yK,yL,nl,lb,lc,yM,yN,yO,yP,yQ,fW,yR,dU,cF,il,sy,nm,bP,sz,yS,sA,eX,nn,eY,no,yT,fn,sB,yU,yV,yW,jB,im,yX,yY,d6,jC,jD,yZ,np,sC,y0,dj,y1,y2,y3,jE,nq,y4,y5,sD,y6,y7,sE,nr,sF,jF,ns,sG,y8,y9,ld,nt,jG,sH,in,le,sI,nu,lf,nv,nw,nx,ny,sJ,lg,sK,nz,sL,nA,za,sM,jH,sN,sO,sP,sQ,io,sR,sS,eu,sT,hj,hk,sU,jI,sV,sW,nB,lh,gz,sX,li,ip,nC,fo,nD,nE,sY,sZ,jJ,s0,iq,gA,nF,jK,nG,jL,nH,s1,nI,jM,s2,jN,fX,jO,hl,nJ,nK,hm,s3,lj,nL,nM,lk,s4,fp,s5,hn,ho,s6,fq,ll,s7,nN,cm,dG,s8,s9,lm,ln,lo,lp,ta,d7,bM,nO,tb,nP,fr,lq,c3,tc,nQ,td,lr,ev,cy,gB,te,ir,fs,hp,is,nR,tf,nS,zb,dk,tg,gC,nT,ls,zc,th,ti,eZ,gD,gE,cs,tj,gF,gG,jP,tk,fY,dH,gH,it,jQ,tl,nU,nV,tm,tn,jR,gI,to,lt,lu,lv,tp,d8,bE,b2,nW,tq,tr,lw,ts,lx,ly,tt,nX,lz,hq,tu,tv,jS,ft,nY,hr,hs,ht,lA,iu,fZ,fu,zd,nZ,c4};
ED ze="__abs__,__add__,__and__,__bool__,__call__,__class__,__compare__,__constructor__,__contains__,__delete__,__divmod__,__enter__,__eq__,__exit__,__float__,__floordiv__,__format__,__ge__,__get__,__getitem__,__gt__,__hash__,__iadd__,__iand__,__imul__,__index__,__init__,__init_subclass__,__int__,__invert__,__ior__,__isub__,__iter__,__ixor__,__le__,__len__,__lshift__,__lt__,__missing__,__mod__,__mul__,__name__,__ne__,__neg__,__new__,__next__,__or__,__pow__,__radd__,__rand__,__rdivmod__,__repr__,__rfloordiv__,__rlshift__,__rmod__,__rmul__,__ror__,__rpow__,__rrshift__,__rshift__,__rsub__,__rtruediv__,__rxor__,__set__,__set_name__,__setitem__,__str__,__sub__,__subclasshook__,__truediv__,__xor__,_absorbs,_across,_add_savings,_along,_answer,_any_block,_around,_began,_beside,_bits,_bounds,_capacity,_check,_checked,_commit,_default_negative,_difference,_draft,_field_defaults,_fields,_first_direction,_fits,_gate,_gather_promising,_goal,_graph,_grid,_has_room,_ice,_ice_after,_iterations,_known,_last_affected,_leg_moves,_losses,_measure,_moves,_nearby,_new,_no_cell,_ones,_only,_ordered,_plan,_random,_reach,_recover,_rightward,_rink,_saving,_savings,_search,_search_back,_seconds,_slot,_slots,_snapshot,_spoilt,_trail_back,_trails,_undo_move,_unit,_uses,_values,_varies,_with_stoppers,_zero,accepted,action_limit,actions,add,alter,altered,append,batch,beside,best,best_cost,bit_length,block_count,blocks,buffer,cache,cell,cells,change,check,clear,close,compile,compile_search,copy_from,cost,count,decode,delete,empty,errand,flush,full,function,gauss_next,get,getrandbits,graph,grid,height,history,hits,holds,index,inputs,insert,iterations,join,keys,length,lift,longest,lstrip,misses,negative,neighbours,next_batch,no_block,nodes,nothing,number,offset,operands,operator,pack,parts,position,possible,progress,promising,random,reach,read,readline,record,recover,reliance,reliance_count,rely_on,remove,reroute,result,retime,rink,route,routes,rpartition,run,search,seed,set,shift,size,snapshot,split,stands,start,starts,stoppers,stops,stride,strip,target,toggle,tried,union,unpack,users,width,words,write";
ED zf[]={"contestkit/clock.py","contestkit/annealing.py","contestkit/grid.py","contestkit/backends.py","contestkit/cache.py","contestkit/_recording.py","contestkit/_gates.py","contestkit/vectors.py","contestkit/_words/splitting.py","contestkit/slides.py","problems/ahc046/case.py","problems/ahc046/jit.py","problems/ahc046/route.py","problems/ahc046/rink.py","problems/ahc046/plan.py","problems/ahc046/moves.py","main.py","problems/ahc046/solver.py","contestkit/fastest.py","contestkit/_budget.py","contestkit/_progress.py","contestkit/_checks.py"};bg O tw=1;bg O zg=0;
#define E ak __attribute__((always_inline))
#define D __attribute__((noinline))
#define aq __attribute__((cold,noinline))
#define aJ(zh)__builtin_expect(!!(zh),1)
e0 bo=n0 at;e0 as=n0;e0 t=long long;e0 P=n0 long long;e0 cR=__int128;e0 ew=n0 __int128 JY H JY ch{IJ;EX jT:JB;};ak P tx(t);D P ty(aj)JY m;E O G(m,H&)JY m{P T;m()=n1;Ft(P zi,ab):T(zi){}Ft(ab f0):T(P(f0)*2){}Ft(O zj):T(zj?0x5D:0x3D){}EC(ch*zk):T(P(zk)+1){}EC(t f0):T(aJ(t(P(f0)*2)>>1==f0)?P(f0)*2:tx(f0)){}EC(aj tz){memcpy(&T,&tz,8);T+=896ULL<<52;T=T<<4|T>>60;p(!aJ((T&3)==3))T=ty(tz Eu(J4)=delete;O G(m dV)ai{o T==dV.T;}};e0 bQ=m;e0 e1=Gt<m>;Ft A{0x1D,0};Ft cb{0x9D,0};Ft ap{0x7D,0 EX n2:ch{aj cz;EX c5{c5*aL;at*a5;P hu,f1,jU;O tA;P jV[1];EX hv{at*aL,HC;c5*iv,*tB;P n;EX iw{P*begin,HC;EX U;ak V aM(U*,m)JY zl{iw*aa;P v,cG;V aM(V*begin,P f1 FH v==cG)aa=(iw*)realloc(aa,(cG=cG*2+64)*bp(iw));aa[v++]={(P*)begin,(P*)begin+f1/8};}EX zm{hv jW[2][64];c5**tC[1<<18];c5*dI;zl n3,ix;at*n4;P lB,n5,n6,cc,tD,tE;};
#define zn __attribute__((no_sanitize_address))
an b3{J3;t v;m gJ[HQ F6{o aa+v;}EX U:JB;m*aa;t cG;EX bR:JB;m aa[0];};EC af(U*,m);EC af(m,m);Ft bc(t);I0 tF{hw bg ab bq=fv==2?30:19,n7=fv==2?5:13,lC=64-fv*bq,lD=fv==2?1<<24:1<<12;hw E O G(m bW){o(bW.T&((1<<lC)-1))==n7;}hw EC af(m bW,t i){o bc(t(bW.T<<i*bq>>(64-bq))-lD);}hw EC tG(J3){P a=aa[0].T+2*lD,b=aa[1].T+2*lD,c=fv==3?aa[2].T+2*lD:0;p((a|b|c)&~((2ULL<<bq)-2))o ap;o{a<<(63-bq)|b<<(63-2*bq)|c<<(lC-1)|n7,0};}};e0 cS=tF<2>;e0 d9=tF<3>;E O b4(m);Hb iy=ch>E iy*F(m)JY cA:b3{m e2[3];cA(ai cA&)=delete;cA(m bW FH b4(bW))aa=Gj(bW)FR,v=Gj(bW)->v;Fd aa=e2;Jr G(bW))v=2,e2[0]=Jr af(bW,0),e2[1]=Jr af(bW,1);aH v=3,e2[0]=d9::af(bW,0),e2[1]=d9::af(bW,1),e2[2]=d9::af(bW,2);}};I0 ah{m n[fv+!fv];EX S:JB;J4 aE;as cB;O bz;O tH;as gJ[HQ ai{o bz?((ai jX*)aE)[i]:((Fo)aE)[i];}EX ae:S{EX jY:S{};
#define tI(ea,C,ao)({hw ea zo{{{&C},bp(ao)/bp(*ao)-1,ao,0,bp(*ao)>1,ay}};&zo;})
#define aw(ao)tI(ae,ar,ao)
#define zp(ao)tI(jY,bd,ao)
jZ H ar JY tJ{ae lE[256];bo iz[256];tJ(){Fz<256 EK iz[i]=i,lE[i]={{{&ar},1,iz+i,0,ay,ay}};}};D V fx(U*,t);D V*b5(P,O=Ia;E3>EC Z(m,m);D S*hx(H*,J4,t,O=Ia JY bw{bo e2[64];bo*aE=e2;t v=0,cG=16;O bz=ay;bw()=n1;bw(ai bw&)=delete;D V fx(t n8,O gK){gK|=bz;p(v+n8<=cG&&gK==bz)o;cG=v+n8<=64>>2*gK&&aE==e2&&!gK?64:2*v+n8;bo*tK=aE;p(cG!=64||gK)aE=(bo*)b5(cG<<2*gK,aA Ez gK==bz)memmove(aE,tK,v<<2*bz);aH Ec<v EK((jX*)aE)[i]=tK[i];bz=gK;}D bw&Z(as cT){p(v==cG||cT>255)fx(1,cT>255 Ez bz)((jX*)aE)[v++]=cT;aH aE[v++]=cT;Kb}D bw&Z(ai at*iz,t z=-1){p(z<0)z=strlen(iz);p(v+z>cG)fx(z,ay Ez!bz)memcpy(aE+v,iz,z),v+=z;aH Ec<z EK Z(as(bo(iz[i])));Kb}D bw&Z(S*ao,t a5=0,t cU=-1){p(cU<0)cU=F0;p(!IB)o Z((ai at*)ao->aE+a5,cU-a5);bN(a5<cU)Z((*ao)[a5++]);Kb}Hw(IJ){o hx(C,aE,v,bz)Il*eb(){o(ae*)ao(&ar);}};
jZ H cn JY H:ch{ED bS;H*cf;as v;ab iA;O ec;O iB;short ci[c4];short gL[c4];m a3[c4];O ed[c4];U*dK,*n9;ED e3;H*hy;H(ED bS,H*cf=&cn,as v=0,O ec=ay,O iB=Ia;};ak b3 bA(U*);ak b3 bA(e1)JY I{J3;ab v,c6;I(J3,ab v,ab c6):aa(aa),v(v),c6(c6){}I(e1 tL,ab c6=0):I(tL.begin(),bA(tL).v-2*c6,c6){}m gJ[HQ F6{o aa+v;}JV DV{oa=-2,hz,ee,dL JV DW{gM=-2,hA EX N:ch{m(*cT)(N*,I);ab f2,M;V*dl;ED ob;U*j0;};
#define ac(...)[](N*f,I a)->m{o __VA_ARGS__;}
Ft tM{0xBD,0 EX dW:ch{m x,J;};ak m cH(m,I);D m j1(m,m,I)JY K{m av,J;ab M;EC gJ()(I u)ai{N*f=F<N>(av Ez!M)o cH(av,u Ez u.c6||u.v>7||Iw!=u.v+1)o j1(av,J,u);m tN[8];Fz<=u.v EK tN[i]=i?u[i-1]:J;Ir,I(tN,u.v+1,0 Hr EX dx:ch{m f3;ab fy;EX cV{};jZ ab fy JY Y{ab zq=fy;Hb iy>E iy gJ()(iy f4){o fy=zq,f4;}};ak m bh(m)JY hB:ch{m(*bh)(hB*);};E V n(ab);jZ H aX;jZ H bs;D m ef(m);D m aL(m,m);E O ad(m);D m tO(m,t)JY aB{m ex,a2;J7;U*aa;aB()=n1;E aB(m hC):ex(hC),n(0),aa(G(hC II?E4(hC):bn FH!aa&&b4(hC)&&!G(hC,Jt!G(hC Gx)ex=ef(hC),n=-1 FP aL(FH!aa)o ad(a2=n<0?bh(ex):tO(ex,HN)Ez n>=aa->v)GF;o a2=aa FR[HN],aA;}aB&begin(){Kb}ab end(){o 0;}O gJ!=(ab){o aL();}V gJ++(){}m gJ*(){o a2;}};
I0 oc{m aa[fv];ab n;};E O bX(m,m);E O a0(m);aq ah<3>od(m,m,m);E t aO(m);JE c7(m);E3>EC a8(m,m);E3>EC a6(m,m);E3>EC iC(m,m);EC f5(m)JY ey{m a2,f6;t cI;ey()=n1;E ey(m a5,m cU,m ez FH!aJ(bX(a5,cU)&&a0(ez)&&ez.T)){ah<3>oe=od(a5,cU,ez);a2=oe.n[0],f6=oe.n[1],cI=aO(oe.n[2]FA;}t v=aO(ez),lF=aO(cU)-aO(a5 Ez v<0)v=-v,lF=-lF;a2=a5,f6=ez,cI=lF>0?(lF-1)/v+1:0;}hw E ey DX(ah<3>hD){m a5=c7(hD.n[0]),cU=c7(hD.n[Ib,ez=c7(hD.n[2]Ez ez.G(0))o{a5,cU,ez};m tP=a8(a5,ez);o{a8(tP,a6(iC(a8(a5,cU),ez),ez)),tP,f5(ez)};}E V eA(){cI--,a2=Z(a2,f6);}EX cW:hB{m(*tQ)(cW*);m tR,f4;ab cg;O iD;JV eB{e4=1,bY,of,iE,og=6,dy=13};
#define iF(bB,aC)aJ(bX(a,b))?t(a.T)bB t(b.T):tS(a,b)?tT(a)bB tT(b):lG(bB):hE(a,b,aC)
an oh:b3{m e2[8];E oh(U*lH){m*tU=lH->v<=8?e2:Iz(lH->v*8);y(aa=tU,v=0;v<lH->v&&ad(tU[v]=bh(lH FR[v]));)v++;}JV zr{tV,zs,DY EX hF{m c8,cz;EX aQ:jT{hF*cJ;as*ci;t*bF;as bH,bO,end,dI;EX j2{as n,f6,j3;E j2(P cT,as bH){P iG=(cT>>6)Fi;n=((iG>>32)*(bH+1ULL)>>32)+(cT&63);iG=(iG^iG>>32)Fi;f6=iG>>32|1,j3=(iG|1U<<31)&~bH;}EX f7{as a1;O lI;m tW;EX cX:JB;P dm[0];EX ct{P tX,*aE=&tX,cu;t v=1;ct(m bW FH b4(bW))aE=F<cX>(bW)Ki,v=F<cX>(bW)->v;aH tX=a0(bW)?aO(bW):bW.G(HH;cu=t(aE[v-Ib>>63;}P gJ[HQ{o i<v?aE[i]:cu;}cR tY(t i=0){o ew((*this)[i+Ib<<64|aE[i];}};
#define oi __attribute__((noinline,optimize("O3")))
oi bQ dM(m,t);ak bQ c9(m,m)JY tZ{m iH,j4;tZ(m f0,G1):iH(dM(f0,-z)),j4(c9(f0,dM(iH,z))){}EX lJ{m t0,t1;};E O hG(m)JY e5:cA{E e5(m bW):cA(hG(bW)?m(Jr n7,0):bW FH hG(bW))aa=E4(bW)FR,v=E4(bW)->v;}EX fz{hw ak fz*j5;m j6;fz*dl=j5;fz(m j6):j6(j6){j5=this;}~fz(){j5=dl;}};
#define lG(bB)tw&&(a.T&b.T&3)==3?cd(a)bB cd(b)
#define fA(x)(dJ==c4?x(a,b):zt(a,b,dJ,x))
an e6{as iI[624],t2[624];ab cI;O t3;ch*lK;bQ(*zu)(m lK,m cU);EX eg:ch{e6*j7;EX t4{t a5,cU;};Ft oj{0xFD,0 EX al:jT{m*bI;t*bF;as z,cc,ok;EX ol{P t5,bH,a5,n;E ol(al*lL,t cT):t5(cT),bH(lL->z-1),a5(cT&bH),n(a5){}E V eA(FH a5+9>bH||HN==a5+9)n=a5=(a5*5+1+(t5>>=5))&bH;}EX da:ch{m a5,cU,bh;EX lM{t a5,cU,bh,z;};ak V e7(m*,ai m*,t);D V om(m*,t)JY j8{m*bI,*dI;t v;t e8;t j9=7;E V f8(m*ka,m*kb){*ka=*kb;p(e8)ka[e8]=kb[e8];G8 f8(m*ka,m*kb,G1){e7(ka,kb,z Ez e8)e7(ka+e8,kb+e8,z EY V iJ(m*bO,G1){om(bO,z Ez e8)om(bO+e8,z);}EX aU:ch{ab eh;at ei;ED zv;bw hH,hI;t cc=0;t lN=0;aU*gN=bn;aU*hy=bn;S*(*iK)(aU*,S*)=bn;V*on=bn;O iL=ay,oo=ay,t6=ay,lO=ay,t7=ay;};e0 t8=V(*)();
#define op
#ifdef __x86_64__
#ifdef __linux__
#ifndef __clang__
#undef op
#define op __attribute__((target("avx2")))
#endif
#endif
#endif
e0 b6=P __attribute__((vector_size(32),aligned(8)))JY db:ch{G1;b6 gO[0];EX cY:ch{db*gP;JV DZ{t9=4,ua,ub};ak I dX(I,ab)JY fB{b6 zw,aF;t ea;b6*Ju*ex,*bH,*dX,*dV;EX eC{t iM,z,oq;b6*ci,*f4;fB*os,*lP,HC;};
#define hJ(z)_Pragma("GCC unroll 2")y(t i=0;i<(bq?bq:z);i++)
JE ej(cR)JY f9{cR ek;m dV;E f9(cR ek,m dV):ek(ek),dV(dV){}E f9(m cz):ek(aO(cz)),dV(aJ(a0(cz))?ap:cz){}EC ot()ai{o ad(dV)?dV:ej(ek);}};zm bi;H cn{"object",bn,bp(ch)JW aX{"list" JT(U)JW bs{"tuple" JW ar{"str" JW lQ{"bytes_like" JW bd{"bytes",&lQ};tJ ou;H*hK;H*lR;H co{"type" JW uc{"NoneType" JW ud{"NotImplementedType" JW el{"int" JW ue{"bool",&el JW iN{"float" JW fC{JJ&cn,0,aA JW fD{"method"};m cZ;ab fy;H eD{"BaseException" JT(dx),aA JW eE{"Exception",&eD JW lS{"SystemExit",&eD JW uf{"ArithmeticError" FK ga{"OverflowError",&uf JW ov{"ZeroDivisionError",&uf JW ug{"AssertionError" FK iO{"AttributeError" FK uh{"ImportError" FK zx{"ModuleNotFoundError",&uh JW ui{"LookupError" FK gQ{"IndexError",&ui JW ow{"KeyError",&ui JW iP{"MemoryError",&eE};
H uj{"NameError" FK ox{"UnboundLocalError",&uj JW hL{"OSError" FK zy{"FileNotFoundError",&hL JW kc{"RuntimeError" FK iQ{"NotImplementedError",&kc JW gb{"StopIteration" FK bj{"TypeError" FK a7{"ValueError" FK uk{"UnicodeError",&a7 JW zz{"UnicodeDecodeError",&uk JW oy{"UnicodeEncodeError",&uk};at**zA;H dN{"iterator" JW zB{"iterator" Gl oz{"generator" Gl ul{"zip" Gl zC{"map" Gl zD{"dict_iterator" Gl bC{"dict" JT(aQ),ay,aA JW hM{"_IOBase" JW eF{"BufferedIO",&hM JW zE{"set_like" JW zF{"accumulate" Gl zG{"list_iterator" Gl em{"Random" JT(eg)JW cC{"any_set",&zE JW ce{"set",&cC,bp(al),ay,aA JW zH{"set_iterator" Gl dY{"slice" JW dn{"TextIOWrapper",&hM};aU*iR;aU*kd[3];m oA=ap;m iS=ap;m lT=ap;H zI{"UnsupportedOperation",&hL};
t8 um;t8 un;H zJ{"str_iterator" Gl zK{"FileExistsError",&hL};m iT=ap;H hN{"Board" JW cK{"VectorUnit"};O ad(Ej!a.G(ap)FP fE(Ej a.G(HH||a.G(Ia;}O a0(Ej!(GU&1);}O bX(m D6){o!__builtin_expect((GU|Iv)&1,0);}Ft bc(t E8{P(a)*2,0};}t aO(Ej t(GU)>>1;}O b4(Ej!((GU-1)&7);}Hb a>a*F(HM){o(a*)(Iv-1)EJ V gR(V*a,J8=8){bi.n3.aM(Ei;}H::H(ED bS,H*cf,as v,O ec,O iB):ch{&co},bS(bS),cf(cf),v(v),ec(ec),iB(iB){y(m&zL:a3)zL=ap;hy=lR,lR=this,e3=bS;gR(this,bp(H Hr O G(FG,H&C){o GG&&F EN C==&C FP hO(FG,H&C){o aJ(b4(a))&&aJ(F(a)->C==&C);}E V zM(P a){y(J8=a>>12,c=b+1;b<=c;b++){c5**d=bi.tC[b>>18];c5*e=d?d[b&262143]:bn;p(!e||a-P(e->a5)>=e->f1)dp;P n=Kk==e->f1?0:as(a-P(e->a5))/as(Kk Ez(n+1)*Kk>e->f1||e->Hu)o;e->jV[n/64]|=1ULL<<n%64;e->jU+=Kk;p(!e->tA)Kj.aM(e->a5+n*Kk,Kk FA;}}
D zn V zN(){P a=bi.lB,b=bi.n5-a;iw c[8]JZ d=0,e=0;;){y(;e-d<8&&Kj.v;e++)oB((c[e%8]=Kj.aa[--Kj.v]).begin Ez d==e)o;iw f=c[d++%8];y(volatile P*g=f.begin;g<f.end;g++)p(P h=*g;h-a<b)zM(h);}}D P zO(){at*a=H6)zP(0);Kj.aM(a,bi.n4-a)JZ i=0;i<bi.n3.v EK{iw b=bi.n3.aa[i];Kj.aM(b.begin,(b.end-b.begin)*8);}zN(FA bi.n4-a;G8 uo(c5*a,c5*b){P c=P(Ke),end=c+a->f1;p(c<bi.lB||!bi.lB)bi.lB=c;p(end>bi.n5)bi.n5=end JZ d=(c+4095)>>12;d<<12<end;d++){c5**&e=bi.tC[d>>18];p(!e)e=(c5**)calloc(1<<18,8);e[d&262143]=b;}G8 up(){y(IL)y(c5*b=a.iv;b;b=b->aL)b->jU=0,memset(b->jV,0,(b->f1/b->hu+63)/64*8);__builtin_unwind_init();P c=zO();y(IL){y(c5**d=&a.iv;c5*b=*d;FH b->jU){c+=b->jU>>2*b->tA,d=&b->aL;dp;}*d=b->aL;uo(b,bn Ez&a==ea||bi.n6>256)free(b);aH b->aL=bi.dI,bi.dI=b,bi.n6++;}a={bn,bn,a.iv,a.iv,0};}bi.cc=0,bi.tD=c;}D H*gc(IJ,t a FH IR)IW<IR->v?GP(IR FR[a]):bn;bN(C&&a--)C=GW;o C;}
D O gd(IJ,H*a){y(t i=0;H*b=JK)EK p(b==a)IA;GF;}Ew ag(H&,ED,...);E V*dq(P,O=Ia;Hb a>E a*eG(H&C,J8=0)JQ+b);c->C=&C;GO;}V*b5(P a,O Ie dq(Ei;}D U*iU(t a FH a>>43 Hs);O b=a<=12;FY=a?a:2;U*d=eG<U>(aX,b?c*8:0);d FR=b?(m*)(d+1):Iz(a*8);HO=JF->cG=c;o d;}D U*gS(Kc{U*b=iU(H8);Ec<H8 EK b Fh=Jp Fb;}b3 bA(e1 E8{a.begin(),a.end()-a.begin()};}b3 bA(U*aG){o{aG FR,aG->v}EJ U*aG(e1 E8 gS(bA(a Hr V fx(U*E2 FH b<=I1)o;p(b>>43 Hs Ez FY=I1+I1/2+4;b<c)b=c;m*d=Iz(b*8 Ez El)memcpy(d,a->aa,a->v*8);a FR=d,I1=b;}V aM(U*D6 FH!aJ(a->v<a->cG))fx(a,El+1);a FR[El++]=b;}EC uq(b3 E8 H8==2?Jr tG(a.aa):H8==3?d9::tG(a.aa):ap EB ur(Kc{bR*b=eG<bR>(bs,H8*8);y(Fv:a)b FR[F5++]=c Fb EB hP(Kc{HM=uq(a FA Fe?b:ur(a EY O lU(J4 E2){bo c=0;Ec<b EK c|=((Fo)a)[i];GO<128;}
ak O us(as E8 a-0xDC80<128 EJ O ut(as E8 a-0xD800<0x800;}D O oC(bw&a,Hw FH!IB&&lU(JH,F0))IW.Z(ao),aA;O b=aA;Ec<F0 EK{as c=IS;ab d=us(c)?0:(c>127)+(c>0x7FF)+(c>0xFFFF);b&=!d||!ut(c);a.Z(bo(d?0xFF80>>d|c>>6*d:c));bN(d--)a.Z(128|(c>>6*d&63));}o b EP ED dr(ae*ao){bw a;oC(a,ao FA(ED)a.Z("",1).eb()->aE EP ae*zQ(as a){bw b Fb.Z(a).eb();}E ae*I7 as E8 aJ(a<256)?ou.lE+a:zQ(a EY S*oD(IJ,J4 E2,O c){S*d=eG<S>(*C,8*(C==hK));HO=b,d->aE=JF->bz=c;o d;}Hb iy>E iy*iV(H&,P=0);ak S*uu(IJ,t a,O b FH a>>46 Hs Ez C==hK)o oD(C,b5(a,HH,a,Ia;S*c=iV<S>(*C,(a<<2*b)+1);Ge=HE->aE=c+1,c->bz=b;GO;}S*hx(IJ,J4 E2,O c FH b==1&&!c&&C==&ar)o I7*(Fo)a);S*d=uu(C,Jq Ez b)memcpy((V*)d->aE,a,b<<2*c);o d EJ ab lV(bo E8 a<0xC2||a>0xF4?1:2+(a>0xDF)+(a>0xEF)EJ ab uv(Fo E2){Ht=1,d=*a,e=d==0xE0?0xA0:d==0xF0?0x90:0x80;ab f=d==0xED?0x9F:d==0xF4?0x8F:0xBF;bN(c<lV(d)&&c<b&&a[c]>=e&&a[c]<=f)c++,e=0x80,f=0xBF;GO;}
D ae*ke(J4 E2 FH lU(Ei)o(ae*)hx(&ar,Ei;bw c;y(Fo n=(Fo)a,HC=n+b;It;){ab d=uv(n,IY);as e=*HN;p(d>1&&d==lV(e))y(e&=127>>d;--d;)e=e<<6|(*HN&63);Fd e>127)e+=0xDC00;c.Z(e);}GO.eb()EP ae*lW(ED ao){o ke(ao,strlen(ao))EP ae*uw(ED a,va_list b){va_list c;va_copy(c,b);ab d=vsnprintf(bn,0,a,c);at*e=H6)b5(d+1,HH;vsnprintf(e,d+1,a,b);o lW(e)EP ae*e9(ED HF o uw(Ei EP ae*ux(N*E8 e9("%.*s",ab(strcspn(a->ob," ")),a->ob);}Ew iW(N*f,ED a,ED b=""){Es "%s() %s%s",dr(ux(f)),Ei;}V n(ab a){fy=a EB zR(N*f,I a){U*b=Ex,*c=Ex,*d=f->j0;Fz<2*a.c6 EK aM(c,a[H8+i]);ED e=f->ob,*g=strchr(e,'/');t h=0,j=-1;O k=aA,l=ay;bN((e=strchr(e,' '))){ab oE=strcspn(++e," ");p(*e=='/' JD*e=='*' FH e[1]=='*')l=aA;Fd oE>1)j=F5,aM(b,hP({a.aa+h,H8-h})),h=H8;k=ay;dp;}m cz=k&&h<H8?a[h++]:ap;Ec<Ge&&(!g||e>g);i+=2){ED bS=dr(Fg(c Fh)Ez strncmp(bS,e,oE)||bS[oE]JD ad(cz))iW(f,"got multiple values for argument ",bS);cz=c FR[i+1],Ge-=2;memmove(c->aa+i,c->aa+i+2,(c->v-i)*8);}aM(b,cz)JX Iw>F5)iW(f,"got the wrong number of arguments" Ez h<H8)iW(f,"got too many positional arguments" Ez Ge&&!l)iW(f,"got an unexpected keyword argument ",dr(Fg(c FR[0])))FC i=F5,n=d?HO:0;i--;FH i==j)dp;m zS=--n<0?tM:d FR[n];p(!ad(b Fh)&&(b Fh=zS).G(tM)Hk}aM(Jq FA f->cT(f,I(b FR,F5-!l,0 Hr
m j1(m D6,I c){ab z=HS+2*c.c6;Hl[8],*e=z<8?d:Iz(z*8+8);e[0]=b;Fz<z EK e[i+1]=Kg];o cH(a,I(e,HS+1,c.c6))EJ V uy(H*a,I b,bb c,bb d){ax e=[=](bb f){IW Ig[f].G(cn.a3[f]);};p((H9||b.c6)&&(!e(c)||e(d)))Es "%s() takes no arguments",a->bS);}Hb a=ch>D a*hQ(IJ,J8){m*c=(m*)dq(C->iA*8+b)Hj i=C->iA;i--;)*c++=ap;((ch*)c)->C=C;o(a*)c;}m uz(H*a,I b FH!El)Es "cannot create '%s' instances",a->bS Ez a->cf==&cn)uy(Fa,d6,bP FA hQ(a,El)FP ge(Ej(GU&3)==3 EJ O eH(Ej Jr FD)||d9::FD)||FD,bs EY H*zT(EQ Fq)o&el;p(ge(Hv&iN;p(eH(Hv&bs;o fE(a)?&ue:a EF?&uc:&ud;}E H*bl(Ej aJ(b4(a))?F EN C:zT(a EY O zU(FG,H*Ie(GG&&F EN GW==b)||gd(bl(JG)FP b7(FG,H&C){o hO(a,C)||zU(a,&C)EB oF(m x,FG){dW*b=eG<dW>(fD);b->x=x,b->J=a Fb;}
D m gT(m,m,H*);D m uA(m D6,I c FH FD,fC)&&F<N>EN M>0)o j1(Fa,c FA cH(gT(Fa,bl(FQ,c)EB bJ(Fk,I c={}){Hl=bl EN a3[b];o GV)?uA(d,HE):ap;}m gT(m D6,IJ FH FD,fC)){Ht=F<N>EN M;p(c==oa)o oF(a,C Ez!c||!Fe)IW;GO==hz?cH(a,{b}):oF(Ei;}Hl=FV,yQ,{Fe?b:A,C}FA GV)?d:a EB zV(IJ,I a FH C->ed[et])o cH(FU[et],a);HM=FU[d6],c;p(b.G(cn.a3[d6]))c=uz(C,a);Fd!b7(c=j1(gT(b,ap,C),C,a),*C))GO;Hl=bl(c)Ig[bP];p(!uA(d,c,a)EF)Es "__init__() should return None" FA c EJ ED dc(Ej bl EN bS EB zW(FG,I b FH FD,fC)){N*f=F<N>(a Ez Iw==gM)Ir,b);Ht=Iw-H9;p(b.c6||c<0||Iw>8||!f->j0||c>f->j0->v)o zR(f,b);Hl[8];Fz<Iw EK d[i]=i<H9?H0:f->j0 FR[f->j0->v-Iw+i];Ir,I(d,Iw,0 Hr p(FD,fD))o j1(F<dW>EN x,F<dW>EN J,b Ez FD,co))o zV(GP(JG);Jm=FV,yI,b Ez!ad(e))Es "'%s' object is not callable" HJ FA e;}
m cH(FG,I b FH N*f=F<N>(a);hO(a,fC)&&aJ(f->f2==b.v&&!b.c6))Ir,b FA zW(Ei;}Ew br(EQ FD,co)&&gd(GP(a),&eD))a=cH(a,{}Ez!IE,eD))Es "exceptions must derive from BaseException" Ez!F<dx>EN fy)F<dx>EN fy=fy;cZ=a;gU cV()EP m lX(H*a,I b){dx*c=hQ<dx>(a,bp(dx));c->f3=hP({b.aa,H9}FA c;}Ew lY(H&C,FG){br(lX(&C,{a}Hr V ag(H&C,ED HF lY(C,uw(Ei EY V zX(V*a,J8){
#ifdef __GLIBC__
P c=P(a)&-4096,end=b>>25?P(a)+b:P(sbrk(0)Ez end!=bi.tE&&c<end)madvise((V*)c,(bi.tE=end)-c,MADV_HUGEPAGE);
#endif
}D c5*uB(hv&a,J8,O c){O d=b>8192;P e=bp(c5)+(d?8:1024),f=d?b:65536;c5*g=d?bn:bi.dI;p(g)bi.dI=g->aL,bi.n6--,memset(g,0,e+f);Fd b>>46||!(g=(c5*)calloc(e+f,1))Hs);zX(g,e+f);*g={a.iv,H6)g+e,b,f,0,c,{}};uo(g,a.iv=g);bi.cc+=f;o g;G8 zY(hv&a,J8,O c){y(;c5*d=a.tB;a.tB=d->aL,a.n=0){P&n=a.n,z=d->jU+b>d->f1?0:d->f1/b;bN(n<z&&d->Hu)HN;a.aL=d->a5+n*b;bN(n<z&&!(d->Hu))HN;a.end=d->a5+n*b;p(P e=a.end-a.aL){bi.cc+=e;memset(a.aL,0,e);o;}}a.aL=uB(Fa,c)->a5;a.end=a.aL+65536/b*b;G8*zZ(P a,O b FH bi.cc>bi.tD+(8<<20))up(Ez a>8192)o uB(bi.jW[b][0],a+8,b)->a5;P c=a<=256?3:61-iX(a-1),d=a?((a-1)>>c)+1:1;P e=d<<c;hv&f=bi.jW[b][a<=256?d:d+c*4+4];p(f.aL==f.end)zY(f,e,b FA(f.aL+=e)-e;}V*dq(P a,O b){
#ifdef COLLECT_ALWAYS
up();
#endif
p(P c=(a+7)/8;a-1<256){hv&d=bi.jW[b][c];p(aJ(d.aL!=d.end))o(d.aL+=c*8)-c*8;}o zZ(Ei;}Hb a>a*iV(H&C,J8)JQ+b,HH;c->C=&C;GO;}P ty(aj a){n2*b=iV<n2>(iN);b->cz=a;o m(b).T FP eI(Ej ge(a)||FD,iN);}E aj cd(EQ!aJ(a.T&2))o F<n2>EN cz;P T=(GU>>4|GU<<60)-(896ULL<<52);aj b;memcpy(&b,&T,8)Fb EJ O cj(Ej Fq||fE(a)||FD,el)EJ O kf(Ej eI(a)||Gv EP V uC(Gt<V*>a){y(V*b:a)gR(b)EP V z0(){
#ifdef __GLIBC__
mallopt(M_MMAP_THRESHOLD,32<<20),mallopt(M_TOP_PAD,16<<20),mallopt(M_TRIM_THRESHOLD,128<<20);
#endif
}EC Gk e1 a){HM=uq(bA(a)FA Fe?b:ur(bA(a)EY V z1(FG,m*b,ab z){Ht=0;y(Hl:aB(a)FH c==z EL "too many values to unpack (expected %d)",z);b[c++]=d JX c<z EL "not enough values to unpack (expected %d, got %d)",z,c);}E P hR(m E2 FH z2(GU)&&Fq&&F1<0)o b+aO(a FA GU>>1|GU<<63 EJ O en(Ej GG&&F EN GW==&lQ EJ O fF(Hw){o ao->C==&ar EJ m oG(S*a,J7){o fF(a)?m(I7(*a)[n])):bc((*a)[n])EB kg(m D6 FH HI&&!GG?eH(a):HI&&FD,bs)){cA c(a Ez P n=Hx)+(Hx)<0?HS:0);n<P(HS))GO[n]JX FD Gx||en(Id p(HW,0);n<P(F<S>EN v))o oG(Gp,n);FT);Hl=Io[fW]>0?cH(FU[fW],{Fa}):FV,fW,{b}Ez!GV))Es "'%s' object is not subscriptable" IH FA d;}m af(m a,m b){p(z2(Iv)&&Iv<=4&&a0(FQ{J7=Hx Ez n<2&&Jr FD))o Jr af(a,n);p(FD,Jt n<Gj EN v)o Gj EN aa[n]JX hO(a II)p(HW,E4 EN v);aJ(n<P(F<U>(a)->v)))o E4 EN aa[n];o kg(Ei;}
m af(U*a,m b){HW,El FA aJ(n<P(a->v))?a FR[n]:kg(Ei;}bm<ab a>E ah<a>cL(HM){p bg(a==2)p(Jr G(FQ o{Jr af(b,0),Jr af(b,1)};p bg(a==3)p(d9::G(FQ o{d9::af(b,0),d9::af(b,1),d9::af(b,2)};p(hO(b,Jt aJ(F<bR>(b)->v==a))o*(ah<a>*)Gj(b)FR;ah<a>c;z1(Jq.n,a FA c;}V e7(m*a,ai m*b,G1 FH z)memmove(a,b,z*8);G8 lZ(U*E2,FY,b3 d){t e=El+Jv-c;fx(a,e Ez e!=El)e7(a FR+b+Jv,a FR+b+c,El-b-c);e7(a FR+b,d.aa,Jv);El=e;}Hb uD>m fa(H&C,uD bh){an kh:hB{uD cg;};kh*eJ=(kh*)dq(bp(kh)FA new(eJ)kh{{{&C},[](hB*J)->m{o((kh*)J)->cg();}},bh};}m ef(FG){FT Ez GW==&dN)IW;p(HM=FV,eY);Fe){H*c=JL Ez c->cf!=&dN&&!ad(c Ig[jC]))Es "iter() returned non-iterator of type '%s'",c->bS)Fb JX!ad(FU[fW]))Es "'%s' object is not iterable" IH FA fa(zB,[=,n=0LL J5{ds{o n<0?ap:kg(a,HN);EZ{p(!b7(cZ,gQ)&&!b7(cZ,gb))gU;o n=-1,ap;}Eo
ak O gf(Ej ct(a).cu EP m oH(Fk,H&c){Hl=bJ(Ei;p(GV)&&!b7(d,c))Es "expected %s, not %s",c.bS,dc(d)FA fE(d)?bc(d.G(HH):d;}bQ c7(EQ Gv)o fE(a)?bc(a.G(HH):a;HM=oH(a,nm,el Ez!Fe)Es "'%s' object cannot be interpreted as an integer" HJ)Fb;Ho z3(FG){ct b(c7(a)Ez H9>1 HY "int too large")Fb[0]IO by(Ej aJ(a0(a))?F1:z3(a EY t hT(EQ FD Gx)o Fg EN v;p(eH(Hv cA(a).v;p(bl EN iB)o F<jT>EN v;HM=FV,fn Ez!Fe)Es "object of type '%s' has no len()" HJ Ez gf(b=c7(FQ EL "__len__() should return >= 0" FA by(b)EB z4(FG){ds{p(HM=FV,jC);Fe)o b;EZ{Gs}Es "'%s' object is not an iterator" HJ Eu bh(EQ aJ(b4(a)&&F(a)->C->cf==&dN))o F<hB>EN bh(F<hB>(a)FA z4(a EY V oI(U*D6 FH Hm II||eH(b)||b.FD))o lZ(a,El,0,e5(FQ;Fv=ef(b Ez ad(JL)Ig[fn]))fx(a,El+hT(FQ;y(Hl;GV=bh(c));)aM(JF);}
D U*gg(EQ FD II)o gS(bA(E4(Id);U*b=iU(0 Ez ad(Id oI G9 Fb EB z5(m E2,t dX){U*c=gg(a);Jk=Ge-b-dX;p(d<0 EL "not enough values to unpack (expected at least %lld, got %lld)",b+dX,Ge);U*e=gS({c FR,b}G5(e,gS({c FR+b,d}))FC i=b+d;i<Ge EK aM(e,c Fh FA e;G8 hU(U*D6){y(Fv:aB(FQ aM(HE)EJ m ki(U*E8 hP(bA(a)EY O kj(S*a,S*Ie El==F5&&Hd==b->bz&&!memcmp(a->aE,b->aE,a->v<<2*a->bz)FP uE(ae*a,ae*Ie a==b||(P(H6)b-H6)ou.lE)>=bp ou.lE&&kj(Ei EY t uF(S*a,S*b){FY=El<F5?El:F5,i=0;p(!Hd&&!b->bz&&c>16&&!memcmp(a->aE,b->aE,c))i=c;y(;i<c EK p(HR!=(*b)[i])o t(HR)-(*b)[i];o El-F5 EP V z6(){y(IJ=lR;C;C=C->hy){y(H*a=GW;a&&a->cf;a=a->cf)p(a->ec)C->ec=aA,C->v=El;C->iA=C->ec;}}Hb a>E a*R(HM,H&C FH!b7(b,C))Es "expected %s, not %s",C.bS,dc(b)FA F<a>(b)EB oJ(IJ,bb E2){y(t i=b;H*c=JK)EK p(c->ed[a])GO Ig[a];o ap;}
aq V l0(IJ,bb a){HM=FU[a]=oJ(C,a,0);short&c=C->ci[a];ab d=Hm,fC)&&!c&&C!=&co?F<N>(b)->M:0;p(Io[a]>=0)Io[a]=d>0?d:0;c=Fe&&ad(JL)Ig[nr])?-abs(c):abs(c)EP V Q(H&C,bb D6){C.a3[a]=b,C.ed[a]=Fe;l0(&C,a Ez C.dK)y(Fv:bA(C.n9))l0(GP(c),a);aH y(H*c=lR;c;c=c->hy)l0(c,a)EP V z7(U*c,b3 d){t*n=JC(Jv*8);Ec<Jv EK{H*e=gc(GP(d[i]),n[i])FC a=0;e&&a<Jv;a++){y(t b=n[a]+1;H*f=gc(GP(d[a]),b);b++)p(f==e)e=bn;p(a&&d[a].G(e)&&!n[a-Ib e=bn JX!e)dp;aM(c,e)FC a=0;a<Jv;a++)n[a]+=gc(GP(d[a]),n[a])==e;i=-1 JX!c FR[Ge-1].G(&cn))Es "Cannot create a consistent method resolution order (MRO)")EP H*cv(ED a,e1 b,Gt<bb>c,O d){Jm=&cn;b3 f=bA(b).v?bA(b):b3{&e,1};IJ=eG<H>(co);C->e3=a IH=strrchr(a,'.')+1,GW=&cn;C->ec=d,C->iA=1;IR=aG({C}),C->n9=Ex;y(m g:f){H*h=R<H>(g,co),*j=h->dK?h->cf:h;p(!gd(j,GW)&&!gd(GW,j)&&!(j->ec&&GW->ec))Es "multiple bases have instance lay-out conflict" Ez GW==&cn)GW=j;C->ec|=h->ec Hj k=0;k<c4;k++)p(h->ci[k]&&HZ;}y(bb k:c)p(HZ;C->v=GW->v;z7(IR,f)FC i=1;H*h=JK)EK p(h->dK)aM(h->n9,C)Hj k=0;k<c4;k++)l0(C,bb(k)FA C;}
aq ae*oK(bb a){ED n=ze Hj i=a;i;HN)i-=*n==',';o e9("%.*s",ab(strcspn(n,",")),n)EP V cw(IJ){y(ab a=0;a<c4;a++)p(C->ed[a]&&ad(bl(FU[a])Ig[sF]))bJ(FU[a],sF,{C,oK(bb(Id}Ez HM=oJ(C,sz,1);Fe)cH(gT(b,ap,C),{Eo V z8(FG,I b){uy(bl(JG,bP,d6)Il*z9(H*E8 lW(a->bS)Il*Aa(H*E8 e9("<class '%s'>",a->e3)Il*Ab(Ej e9("<%s object at 0x%llx>",bl EN e3,GU)Il*Ac(m){o aw("None")Il*Ad(m){o aw("NotImplemented");}D O uG(H*D6 FH eH(FQ{y(Fv:aB(FQ p(uG(HE))IA;GF;}H*d=R<H>(b,co Ez gd(JF)||(d==&iN&&!strcmp(a->e3,"numpy.float64")))IA;Jm=d Ig[y8];o ad(e)&&cH(gT(e,ap,d),{a}).G(HH EJ O kk(m D6){FT)Fb.G(C)||uG(C,b EY N*x(ED a,ab b,Ht,m(*d)(N*,I),V*e=bn,e1 f={}){N*g=hQ<N>(&fC,bp(N));*g={{&fC},d,Jq,e,a,bA(f).v?aG(f):bn};o g EJ V iY(N*f,I a,ab z FH H8<z Hk}
I dX(I a,ab z){o I(a.aa+z,H8-z,a.c6)EB*uH(Fk,O c){FT);m*d=F<m>(a Ez C->ci[b])o d-abs(C->ci[b]);p(!C->ec||!(c||GV[-Ib))o bn;p(!GV[-Ib)d[-1]=Ex;U*e=E4(d[-Ib;Ec<e->v;i+=2)p(e Fh.G(ab(FQ)o e FR+i+1;p(!c)o bn;Io[b]=-1;aM(e,ab(FQ,aM(e,ap FA e FR+e->v-1 EB oL(Fk){FT);Fv=FU[b];p(C==&co&&b!=yJ&&ad(GP EN a3[b]))p(b!=im||!Gq)o gT(GP EN a3[b],ap,GP(a)Ez!Gq||!ad(bl(c)Ig[nr]))p(m*d=uH(Fa,Ia;d&&ad(*d))o*d;o Gq?gT(c,a,C):ap;}Ew oM(Fk){ED ao=dr(oK(b)Ez FD,co))ag(iO,"type object '%s' has no attribute '%s'",GP EN bS,ao);ag(iO,"'%s' object has no attribute '%s'" HJ,ao)EB uI(Fk){Fv=oL(Ei;p(!Gq)oM(Ei;GO;}m Ae(dW*E8 uI(a->x,im)EP m Af(dW*D6,t aC FH!Hm,fD)||(HP Ip;dW*c=F<dW>(b FA(a->x.G(c->x)&&a->J.G(c->J))GX);}
t Ag(dW*E8(a->x.T^a->J.T)>>4 EB az(m D6,Ht,I d){o K{Fa,c}(d);}E K bK(EQ dW*b=F<dW>(a);FD,fD)&&Hm->x,fC))p(Ht=F<N>(b->x)->M;c>0)o{b->x,b->J,c};o{a,A,0};}EC s(Fk FH aJ(b4(a)))p(FY=F EN C->ci[b];aJ(c>0))p(Hl=F<m>(a)[-c];aJ(ad(d)))o d;o uI(Ei;}E K au(Fk){FT Ez Ht=Io[b];aJ(c>0))o{FU[b],HE};o bK(s(Ei);}E K cM(FG){IJ=GP(a);ab b=Io[bP];p(b<2||!FU[d6].G(cn.a3[d6])||!C->v)o{a,A,0};o{FU[bP],hQ(C,C->v),b};}EC cN(K D6 FH a.M&&!b EF)Es "__init__() should return None" FA a.M?a.J:b EB oN(FG,U*b,U*c){ab d=F5;y(Jm:bA(c))aM(b,e FA cH(a,I(b FR,d,Ge/2))EB kl(m D6 FH!eH(FQ o oN(a,gg(b),Ex);cA c(b FA bK(a)(I(c.aa,HS,0))EB uJ(FG){HM=oL(a,zb FA Fe?cH(b,{}):IE,bC)?a:ap FP uK(Ej(GU|8)==(m(uL()).T|8);}
E O tS(m D6){o zg&&(Fq||uK(Id&&(HI||uK(FQ IO tT(Ej Fq?F1:a.G(uL())?Kh>>1:1ULL<<63 FP km(m D6,aj&c,aj&d FH Fq?HI:!eI(Id GF;p(!HI&&!eI(FQ GF;c=Fq?F1:Gu,d=HI?Hx):cd(b FA aA EJ O dO(m D6){o Gv&&cj(b)FP eK(FG,cR&b FH Fq)o b=F1,aA;cX*c=F<cX>(a Ez!GG||Ge>2)GF Fb=Ge>1?cR(ew(c Ki[Ib<<64|*c Ki):t(*c Ki),aA;}D ab kn(m D6){Fl))o(c>=d)+(c>H3 Ez e.cu!=f.cu)o e.cu?0:2 FC i=e.v>Js?e.v:Js;i--;)p(e[i]!=f[i])o e[i]<f[i]?0:2;o 1;}D O Ah(EQ!GG)o ge(a)?Gu!=0:!a EF&&!a.G(ay Ez F EN C->iB)o F<jT>EN v;HM=FV,sx Ez!Fe)o!ad(F EN FU[fn])||hT(a Ez!fE(FQ Es "__bool__ should return bool, returned %s",dc(FQ Fb.G(HH FP aP(EQ Fq)o GU;p(fE(a)||a EF)IW.G(aA FA FD II?E4 EN v:Ah(a);}
D O hE(m,m,eB);ak O iZ(m D6){IW.Hm)||(!bX(Ei&&hE(Fa,bY))EJ O ko(t a,ab aC){o aC>>(a<0?0:a?2:1)&1 EB dP(m,m,eB);D m uM(Fv,Hl,I5){cA a(c),b(d);Ec<H8&&i<H9 EK{p(iZ(Jp,H0)JD bX(Jp,H0))o ko(aO(Jp)-Hx[i]),aC FA Fr?m(aC==dy):dP(Jp,H0,aC);}o ko(H8-H9,aC)EJ O gh(m D6){o kf(a)&&kf(b EY aj hV(m E2=0){ct c(a);Jk=HS>2?HS-2:0;cR e=c.tY(d);Ec<d EK e|=!!Kg];o __builtin_ldexp(e,d*64-b EY cX*gV(t a){cX*b=iV<cX>(el,a*8);F5=a Fb;}JE gW(cX*a){t*b=(t*)a Ki,&c=El;bN(c>1&&b[c-1]==b[c-2]>>63)c--;GO<2&&aO(bc(*FQ==*b?bc(*b):a;}oi bQ dM(FG,G1){ct b(a);FY=z>>6,T=z&63,d=H9;p(d+c<0)o bc(b.cu);cX*e=gV(d+c+1);P*f=b.aE,*g=e Ki;p(c>=0)g[c]=*f<<T FC i=c<0?-c:1;i<d EK g[i+c]=f[i]<<T|f[i-1]/2>>(63-T);g[d+c]=t(f[d-Ib>>1>>(63-T FA gW(e)EP bQ Ai(aj a FH a-a)ag(a==a?ga:a7,"cannot convert float %f to integer",a);ab b;FY=__builtin_frexp(a,&b)*0x1p53;o dM(c,b-53);}
ak bQ i0(aj E8 aJ(l1(a)<4e18)?bc(a):Ai(a EY ab Aj(m D6 FH dO(Ei)o kn(Ei;aj c=Gv?hV(a):Gu,d=cj(b)?hV(b):cd(b Ez c!=d)GO<d?0:c>d?2:3;p(!Gv&&!cj(FQ o 1;p(c-c)o Gv==(c>0)?0:2;o Gv?kn(a,i0(d)):kn(i0(c),b)EB uN(U*a,U*b,I5 FH(Fr)&&El!=F5)o aC==dy;Ec<El&&i<F5 EK p(Fv=a Fh,d=b Fh;!iZ(If))o Fr?m(aC==dy):dP(If,aC FA ko(El-F5,aC)EB uO(m D6,I5){bb c=aC==e4?yU:aC==bY?lb:aC==of?yT:aC==iE?yR:aC==og?yP:yX;Hl=FV,c,{b}Ez GV)||GV=FV,hi,{b,ab(aC)})))o d;p(IE II&&b7(b II)o uN(E4(a),E4(b),aC Ez IE,Jt b7(b,bs))o uM(Fa,aC Ez aC!=dy||!GV=FV,lb,{b}))Ip;o d.Ka?d:m(!aP(d)Eu dP(m D6,I5 FH eH(a)&&eH(FQ o uM(Fa,aC Ez gh(Ei)o O(aC>>Aj(Ei&1);H*c=bl(a),*d=JL Ez c==d&&(c==&ar||c->cf==&lQ))o ko(uF(Gp,F<S>(FQ,aC);O e=c!=d&&d->dK&&gd(d,c);eB Ak=Fr?aC:eB(aC^5)Hj f=0;f<2;f++){m g=f==e?uO(Fa,aC):uO(b,a,Ak Ez!g.Ka)o g JX Fr)IW.Hm)GX);ED bB=aC==e4?"<":aC==of?"<=":aC==iE?">":">=";Es "'%s' not supported between instances of '%s' and '%s'",bB,c->bS,d->bS);}
D O Al(m D6,I5 FH FD,Jt Hm,Jt Gj EN v&&Gj(b)->v)p(Fv=Gj EN aa[0],d=Gj(b)FR[0];bX(If)&&!c.G(d))o aC&(aO(c)<aO(d)?e4:iE Ez Fr FH FD Gx&&Hm Gx)o uE(Fg(a),Fg(FQ GX Ez(a EF&&!b4(FQ||(b EF&&!GG))IW.Hm)GX);}o dO(Ei?aC>>kn(Ei&1:aP(dP(Fa,aC Hr O hE(m D6,I5 FH Jr FD)?Jr Hm):d9::FD)&&d9::G(FQ o aC>>((GU>=Iv)+(GU>Iv))&1;p(aj If;km(Fa,If)&&(c<d||c>d||(c==d&&a.G(FQ))o aC>>((c>=d)+(c>d))&1;o Al(Fa,aC)FP dz(m a,m b){o iF(==,bY);G8 Am(U*D6,Fv FH!Hm Gx)Es "keywords must be strings");Ec<El;i+=2)p(dz(a->aa[i],b))Es "got multiple values for keyword argument '%s'",dr(Fg(FQ G5(Ei,aM(HE EY V An(U*D6){Fv=uJ(b Ez!Gq)Es "argument after ** must be a mapping, not %s",dc(FQ;y(Hl:aB(c))Am(JF,af(b,d));}E P oO(Ej GU>>(Fq?1:Jr FD)?Jr lC:d9::lC)EJ V uP(I6,as b){j2 c(EW?EW[b]:oO(FJ[b].c8),Hf);bN(He[c.n&Hf]>1)c.n+=c.f6;He[c.n&Hf]=c.j3|b;}
D V uQ(I6){He=(as*)b5(Hf*4ULL+4,HH;ER<FI EK p(ad(FJ[Kd))uP(a,i EY V uR(I6){J8=2ULL<<(63-iX(((El*3|8)-1)|7)),c=b*2/3;hF*d=(hF*)b5(c*16);t*e=EW?JC(c*8,HH:bn;y(as i=0,f=0;i<FI EK{p(!ad(FJ[Kd)JD e)e[f]=EW[i];d[f++]=FJ[i];}FJ=d,EW=e,a->bO=0,FI=El;a->dI=c-El,Hf=b*(b>8&&b<1<<19?2:1)-1;uQ(a)IO cB(m);E P uS(Kc{J8=2870177450012600261;y(Fv:a){b+=cB(c)*14029467366897019727ULL;b=(b<<31|b>>33)*11400714785074694791ULL;}o b;Ho uT(FG){cA b(a);FY=uS(b)+(H9^2870177450012600261^3527539 FA c==-1?1546275796:c EJ O uU(Ej en(a)&&F EN C!=hK;Ho Ao(Hw){Fo n=(Fo)JH;P a=F0<<2*IB,b=a JZ c;a;b=(b^b>>29^c)Fi FH a>=8)memcpy(&c,n,8),n+=8,a-=8;aH y(c=0;a;)c=c<<8|n[--a];}b=(b^b>>32)Fi>>32;o ao->cB=b+!b EJ t oP(S*E8 aJ(a->cB)?a->cB:Ao(a EY t oQ(FG){ai J8=(1ULL<<61)-1;Ht=53;p(eI(Id{aj d=cd(a Ez d-d)o d>0?314159:d<0?-314159:0;a=bc(__builtin_frexp(d,&c)*0x1p53);}ct d(a);P e=0 FC i=Jv;i--;)e=(e*8%b+(d[i]^d.cu)%b)%b;ew f=ew(e-d.cu)<<(c+1228)%61;t cB=((P(f)&b)+P(f>>61))%b;o!d.cu?cB:cB==1?-2:-cB;}
t uV(Ej a EF?0xFCA86420:GU>>4 FP eo(m a,m b){o iF(>=,og)FP gi(m D6){o iF(<=,of)EJ O kp(Ej!GG||(eo(a,t(1ULL<<63))&&gi(a,t(Kh>>1))EY t uW(EQ eH(Hv uT(a Ez FD Gx||uU(Hv oP(Gp Ez kf(Hv oQ(a);FT),*b=C FC i=1;!b->ed[dU];b=JK++))p(b->ed[lb]||b->ed[hi]||b==&aX)dA;p(b==&cn)o uV(a Ez!b->ed[dU]||b Ig[dU]EF)Es "unhashable type: '%s'" IH);Fv=FV,dU Ez!cj(c))Es "__hash__ method should return an integer" FA kp(c)&&!c.G(-1)?by(c):oQ(c);}t cB(Ej aJ(a0(a)&&a.T<1ULL<<61)?F1:uW(a EY O uX(Fv,Hl FH G(c Gx&&G(d Gx)o kj(Fg(c),Fg(d)Ez bR*a=Gj(c),*b=Gj(d);G(c,Jt G(d,bs))p(El==F5&&!memcmp(a->aa,b->aa,a->v*8))IA;o hE(If,bY EY as*uY(aQ*D6,FY FH!FJ)uR(a Ez!EW){EW=JC((FI+a->dI)*8ULL,HH;ER<FI EK p(ad(FJ[Kd))EW[i]=cB(FJ[Kd Ez FI)uQ(a)JX c==-1)c=cB(b);as*d=He,e=Hf;y(j2 f(c,e);as g=d[f.n&e];f.n+=f.f6){as*h=d+(f.n&e),j=g^f.j3;p(j>e||EW[j]!=c)dp;O k=FJ[j].c8.Hm)||uX(FJ[j].c8,b Ez d!=He||*h!=g)o uY(Fa,c Ez k)o h;}o bn;}
E as*Ap(aQ*D6 FH!El)o bn;as c=Hf;y(j2 d(oO(b),c);as e=He[d.n&c];d.n+=d.f6)p(e^=d.j3;aJ(e<=c&&a->cJ[e].c8.G(b)))o He+(d.n&c FA bn;}E as*oR(aQ*D6,FY){GO!=-1||EW?uY(Fa,c):Ap(Ei;}E hF&oS(I6,as*Ie FJ[*b&Hf];G8 Aq(aQ*D6,FY,Hl FH!a->dI)uR(a Ez EW)EW[FI]=c==-1?cB(b):c;FJ[FI]={b,d};El++,a->dI--;uP(a,FI++EY V uZ(aQ*D6,FY,Hl FH as*e=oR(Fa,c))oS(a,e).cz=d;aH Aq(Fa,If)FP oT(Ej Fq||Jr FD)||d9::FD)IO u0(Ej aJ(oT(a))?-1:uW(a)EJ V gX(aQ*D6,Fv){uZ(Fa,u0(b),c EY aQ*Ar(Kc{aQ*b=eG<aQ>(bC);Ec<H8;i+=2)gX(b,Jp,a[i+Ib Fb EJ aQ*hW(e1 E8 Ar(bA(a)EY aQ*As(FG){aQ*b=hW({});b3 c=bA(E4(Id;Ec<HS;i+=2)gX(Jq[i],Kg+Ib Fb EP V At(dx*a,b3 b){a->f3=hP(b);}bQ ej(cR a FH aO(bc(Id==a)o bc(a);cX*b=iV<cX>(el,16);F5=1+(a!=t(Id,b Ki[0]=Fa Ki[1]=a>>64 Fb;}JE gj(m D6,P c=0 FH cR d,e;eK(JF)&&eK(b,e))p(!(c?Au(d,e,&d):Av(d,e,&d)))o ej(d);ct f(a),g(b);t h=Js<g.v?Js:g.v,j=Js+g.v-h+1,i=0;cX*k=gV(j);P l=-c;ax u1=[&](P cI,P Aw){P oU=cI+(Aw^c);k Ki[i]=oU+l;p(aJ(~oU))l=oU<cI;}JZ*Ax=f.aE,*kq=g.aE;i<h EK u1(Ax[i],kq[i]);y(;i<j EK u1(f[i],g[i]FA gW(k);}
bQ c9(m D6){o gj(Fa,-1 EY P oV(P*Ju P*E2,P c){P d=0;Ec<b EK{ew e=ew(Jp)*c+Gf+d;Gf=e,d=e>>64;}o d;}D lJ Ay(m D6,FY){ab d=iX(ct(b)[c-Ib;b=dM(b,d);ct e(b),f(IC,FQ;cX*g=F<cX>(dM(JF)),*h=gV(ct(a).v-c+2)FC i=h->v-1;i--;){P*j=g Ki+i,&k=j[c],l=e[c-1];P hX=k<l?(ew(k)<<64|j[c-Ib/l:-1,Az=j[c-1]-hX*l;hX-=k<l&&ew(hX)*e[c-2]>>64>Az;k+=oV(j,f.aE,c,hX)-hX;y(;k;hX--)k+=oV(j,e.aE,c,1);h Ki[i]=hX;}o{gW(h),dM(g,-d)};}D lJ gY(m D6){Fl)&&d>0){ew bB=c>>127,e=(c^bB)/d^bB;o{ej(e),ej(c-e*d)};}ct f(a),g(b Ez f.cu||g.cu){ax[e,h]=g.cu?gY(IC,a),IC,FQ:gY(c9(-1,JG Ez g.cu)o{e,IC,h)};o{c9(-1,e),gj(b,c9(-1,h))};}t j=g.v-!g[g.v-1];p(!j)ag(ov,"division by zero" Ez j>1)o Js<g.v?lJ{0,gj(a,0)}:Ay(Fa,j);cX*k=gV(Js);P h=0 FC i=Js;i--;)h=f[i]-(k Ki[i]=(ew(h)<<64|f[i])/ *g.aE)**g.aE;o{gW(k),ej(h)}EB zt(m D6,bb c,m(*d)(m,m)){Jm=GG&&ad(F EN FU[c])?FV,c,{b}):cb;o e.Ka?d(Ei:e;}
ak bQ u2(m D6,G1){o gj(dM(a,z),b EY bQ fb(m D6){Fl)&&d==t(d)&&c==t(c))o ej(c*H3 Ez e.v>Js)o fb(b,a Ez e.cu)o IC,fb(IC,JG)Ez f.cu)o IC,fb(a,IC,FQ Ez e.v>99){t g=Js/2*64;tZ h(a,g),j(b,g);m k=fb(h.iH,j.iH),l=fb(h.j4,j.j4);m AA=c9(fb(gj(h.iH,h.j4),gj(j.iH,j.j4)),gj(k,l)FA u2(u2(k,AA,g),l,g);}cX*eJ=gV(e.v+Js);Ec<e.v EK eJ Ki[i+Js]=oV(eJ Ki+i,f.aE,Js,e[i]FA gW(eJ EY aj dB(EQ eI(Hv Gu;aj b=Fq?F1:hV(a Ez b-b HY "int too large to convert to float")Fb EJ m AB(m D6)HA(Ei?fb(Ei:Ix*dB(b)EB ep(m D6,bb c,bb d,ED bB){H*e=bl(a),*f=JL);O g=e!=f&&!f Ig[d].G(e Ig[d])&&gd(f,e)Hj h=0;h<1+(e!=f);h++){m i=h==g?FV,c,{b}):bJ(b,d,{a}Ez ad(i)&&!i.Ka)o i;}Es "unsupported operand type(s) for %s: '%s' and '%s'",bB,e->bS,f->bS)EB AC(m D6)JP(Ei?AB(Ei:ep(Fa,jB,jE,"*");}
D m u3(m D6){aj If;o km(Fa,If)?c*d:AC(Ei Hp a6(m a,m b){FY;o aJ(bX(a,b)&&!AD(t(a.T),aO(b),&c))?m(c,0):lG(*):fA(u3);}E aj l2(aj a){volatile aj b=a Fb EJ aj u4(Gc){
#ifdef _WIN32
o __builtin_powl(Ei;
#else
o __builtin_pow(l2(a),l2(FQ;
#endif
G8 u5(H2,G1){bw&b=Kf FC c=0,d;c<z&&(d=write(a->eh,b.aE+c,z-c))>0;)c+=d;memmove(b.aE,b.aE+z,b.v-=z);a->lN=0;G8 u6(FH H2=kd[1];a&&a->lN)u5(a,a->lN EY V fc(H2){u6(Ez Iu)fc(Iu);u5(a,Kf.v)EP V oW(FH kd[Ib fc(kd[Ib;y(H2=iR;a;a=a->hy)fc(a);}Ew gZ(ED a){oW();fprintf(stderr,"line %d: %s is not supported in C++\n",fy%100000,a);_Exit(1 EY aj AE(Gc){aj c=u4(Ei;p(aJ(c-c==0)||a-a||b-b)GO;p(!a)ag(ov,"0.0 cannot be raised to a negative power" Ez __builtin_isinf(u4(l1(a),FQ HY "Numerical result out of range");gZ("a power that is a complex number")EJ aj oX(Gc FH aj fG=a*a;b==2&&fG>1e-200&&fG<1e200){aj c=a*134217729-(a*134217729-a),d=a-c;p(fG+(c*c-fG+2*c*d+d*d)*1.0625==fG)o fG;}o AE(Ei;Ho u7(m z FH gf(z)EL "negative shift count" FA b4(z)?HT:ct(z)[0];}JE AF(m D6 FH cR c;eK(HE)&&HI&&Iv<128&&c>>(127-aO(FQ==c>>127)o ej(ew(c)<<aO(FQ;G1=u7(b Ez a.G(0)||a.G(Ia)o 0;p(kn(b,dM(1,66))HY "too many digits in integer" FA dM(a,z);}
D m AG(m D6)HA(Ei?AF(Ei:ep(Fa,sB,y2,"<<");}E3>EC cp(m D6){P z=Iv/2;o aJ(bX(a,b)&&z<63&&t(a.T<<z)>>z==t(a.T))?m(GU<<z,0):fA(AG)EJ bQ hY(Ej gf(a)?IC,a):c7(a EY t fH(FG){ct b(Fq?m(llabs(aO(a))):hY(Id;P c=b[H9-1]Fb.v*64-(c?iX(c):64 EY bQ i1(m,t);D m AH(m D6 FH b.G(2)&&Fq)o a6(a,a);p(!dO(Ei||gf(FQ o oX(Ix,dB(b)Ez a.G(2)&&a0(FQ o cp(1,b Ez b4(b)&&fH(a)>1 Hs FA i1(a,b4(b)?2+ct(b)[0]%2:ct(b)[0])EB l3(m D6)JP(Ei?AH(Ei:ep(Fa,yZ,y4,"** or pow()")EJ m fG(Ej Fq?a6(a,a):eI(a)?oX(Gu,2):l3(a,2);}bQ i1(m E2 FH!b)o 1;Fv=i1(Fa/2),fG=fb(c,c)Fb&1?fb(fG,a):fG;G8 g0(bw&D6,FY=1){ct d(b Ez d.cu)a.Z("-",1);p(Jv<2&&c<20){at e[20],HC=e+20,*n=end JZ f=(d[0]^d.cu)-d.cu;f||IY<c;f/=10)*--n='0'+f%10;a.Z(n,end-n);o;}t g=Jv*9;ax[h,f]=gY(d.cu?IC,b):b,i1(10,g));g0(a,h,c-g);g0(a,f,g);}
D ae*g1(EQ FD Gx)o Fg(a Ez!Fq)o GH(FV,ns)Gx;bw b;g0 G9 Fb.eb(EY ae*fd(Ej Fq?g1(a):GH(FV,dj)Gx EP ae*AI(dx*a){cA b(a->f3 Ez H9!=1)o H9?fd(a->f3):aw("");o IE,ow)?fd(b[0]):g1(b[0])EP ae*AJ(dx*a){cA b(a->f3 FA e9(H9==1?"%s(%s)":"%s%s",F4->bS JU(H9==1?b[0]:a->f3)))EP m u8(FG){cA b(F<dx>EN f3)Fb.v?b[0]:A EP m AK(Ej cA(F<dx>EN f3).v>1?F<dx>EN f3:u8(a)EP O l4(m D6){y(Fv:aB(eH(b)?b:Gk{b})))p(!G(c,co)||!gd(GP(c),&eD))Es "catching classes that do not inherit from BaseException is not allowed" FA kk(Ei EP m AL(FG){m*b=bl EN a3;p(!ad(b[nl])||!ad(b[lc]))Es "'%s' object does not support the context manager protocol" HJ FA FV,nl)EP m AM(m D6 FH b EF)o FV,lc,{IX,A}HD;o aP(FV,lc,{JL),b,eG<ch>(cn)}))?A:b;}EC fe(FG,ED b,H&c=uj FH!aJ(ad(a)))ag(c,"name '%s' is not defined",b FA a;}
aq ab AN(EQ IE,lS)){HM=AK(a Ez b EF)o 0;p(cj(FQ o b4(b)?-1:ab(by(FQ;fprintf(stderr,"%s\n",dr(g1(b)));o 1;}Ht=F<dx>EN fy;ED d=dr(g1(Id;fprintf(stderr,"Traceback (most recent call last):\n  File \"%s\", line %d\n%s%s%s\n",zf[c/100000],c%100000,dc(a),*d?": ":"",d);o 1 EP O AO(FG){ds{o au(a,lq)({}),aA;EZ{GF;}}aq V AP(FH um)um(Ez ad(iS)&&!iS EF&&!AO(iS))oW(),_Exit(120 Ez un)un()EP ab AQ H6*a,V(*b)()){zA=a;bi.n4=H6)zP(0);z0();gR(&cZ);z6();Ht=0;y(volatile ax bh:{b,AP}){ds{bh();EZ{ds{c=AN(cZ);EZ{c=1;}}}oW(FA c;}m AR(Ej a EB AS(EQ bl EN cf!=&dN)o b7(cZ,gb)?u8(cZ):A;o strcmp(dc(a),"generator")?A:F<cW>EN f4;}m aL(m D6 FH!Fe&&bl EN dK)p(Fv=FV,jC);Gq)GO;Fv=bh(a Ez Gq||ad(c=FQ GO;Hl=AS(a);br(d EF?lX(&gb,{}):lX(&gb,{d}Hr
m AT(Ej aL(a,ap Eu tO(FG,J7 FH FD Gx)o n<Fg EN v?I7(*Fg(Id[n]):ap;p(!eH(Hv ef(a);cA b(a FA n<H9?b[n]:ap EJ m oY(m D6)HA(Ei?c9(Ei:Ix-dB(b)EB oZ(Fk,ED bB){Fv=bJ(Ei;p(!Gq)Es "bad operand type for unary %s: '%s'",bB HJ FA c EB AU(Ej eI(a)?m(-Gu):Gv?oY(0,a):oZ(a,yY,"-" Eu f5(Ej aJ(a0(a)&&a.T!=1ULL<<63)?m(-GU,0):AU(a);}E aj kr(Gc FH!aJ(b))ag(ov,"float division by zero" FA a/b;}D aj AV(Gc){aj c=u9(Ei,d=kr(a-c,b)-(c&&(c<0)!=(b<0));aj e=__builtin_floor(d FA d?e+(d-e>.5):AW(0,a/b)EJ m va(m D6)HA(Ei?gY(Ei.t0:AV(Ix,dB(FQ EB AX(m D6)JP(Ei?va(Ei:ep(Fa,yN,y1,"//")Hp iC(m D6){FY=F1,bB=c>>63;o aJ(bX(a,b)&&t(b.T)>0)?bc(P(c^bB)/Hx)^bB):fA(AX);}
D m AY(m D6)JP(Ei?oY(Ei:ep(Fa,sG,y6,"-")EB AZ(m D6){aj If;o km(Fa,If)?c-d:AY(Ei Hp a8(m a,m b){FY;o aJ(bX(a,b)&&!Au(t(a.T),t(b.T),&c))?m(c,0):lG(-):fA(AZ)FP ck(m a,m b){o iF(<,e4);}ah<3>od(m D6,Fv){a=c7(JG=c7(b),c=c7(c Ez c.G(0)EL "range() arg 3 must not be zero");m z=f5(iC(a8(a,b),c)FA{HE,a0(z)?z:bc(ck(z,0)?0:1LL<<61)}IO a1(Ej aO(aJ(a0(a))?a:od(0,a,1).n[2])EB A0(hB*fa){cW*a=(cW*)fa;p(a->iD EL "generator already executing" Ez a->cg<0)IW->f4=A,ap;Y b;a->iD=aA;ds{Fv=a->tQ(a);a->iD=ay,a->tR=A;p(!Gq)a->cg=-1 Fb(c);EZ{a->iD=ay,a->cg=-1;p(b7(cZ,gb))ag(kc,"generator raised StopIteration");gU;}}Hb a>a*i2(m(*b)(cW*)){a*c=new(dq(bp(Id)a;c->C=&oz,c->bh=A0,c->tQ=b;c->tR=c->f4=A,c->cg=0,c->iD=ay;GO;}V A1(cW*a FH a->iD EL "generator already executing");a->cg=-1;}
E O dQ(m D6){o iF(>,iE)FP ff(m a,m b){o iF(!=,dy)FP i3(FG,ae*Ie hO(a Gx?uE(Fg(JG):hE(Fa,bY)EJ O ks(m D6 FH a.Hm)||!GG||!Hm,*F EN C))IW.Hm Ez FD Gx||uU(Hv kj(Gp,F<S>(b)FA FD,Jt!Gj EN v&&!Gj(b)->v;}EC dZ(m a,m b)Fw?m(t(Iv)<t(GU)?Iv:GU,0):ck(b,a)?b:a;}EC i4(m a,m b)Fw?m(t(Iv)>t(GU)?Iv:GU,0):dQ G9?b:a;}E aj vb(Gc){o b>a?b:a EB A2(Fk,Fv){ds{Hl=oL(Ei;o GV)?d:c;EZ{p(!b7(cZ,iO))gU;GO;}G8 A3(Fk,Fv){O d=!ad(c Ez FD,co)){IJ=GP(a Ez!IR)Es "cannot set an attribute of immutable type '%s'" IH Ez d&&!C->ed[b])oM(Ei;o Q(*C,Jq)JX Jm=bl EN a3[b];ad(e))p(GV?bJ(e,yK,{a}):bJ(e,nr,{HE})))o;m*f=uH(Fa,!d Ez!f||(d&&!ad(*f)))oM(Ei;*f=c;}E V B(Fk,Fv FH aJ(b4(a)))p(Jk=F EN C->ci[b];aJ(d>0))o V(F<m>(a)[-d]=c);A3(Fa,c);}
D m o0(m D6,bb c){O d=Hm,co);IJ=d?GP(b):JL)FC i=0;H*e=JK)EK{p(!a.G(e))dp;m f=oJ(C,c,i+1 Ez!ad(f))ag(iO,"'super' object has no attribute '%s'",dr(oK(c))FA gT(f,d?ap:b,C);}Es "super(type, obj): obj must be an instance or subtype of type")EJ m i5(m C,bb E8 GP(C)->ed[a]?GP(C)Ig[a]:ap EJ m A4(FG){IJ=GP(a FA FD,co)&&C->ed[et]?FU[et]:a EB vc(FG,I b){ds{o cH(Ei;EZ{Gs}}D U*vd(Kc{U*b=gS(a);Ec<F5 EK b Fh=ef(b Fh)Fb;}m o1(b3 c,O d FH HS==2&&!d&&G(c[0]II&&G(c[1]II)o fa(ul,[a=E4(c[0]),b=E4(c[Ib,n=0LL J5{p(n>=El||n>=F5)o n=HT,ap;o HN,Gk{a FR[n-1],b FR[n-1]Eo FA fa(ul,[=,e=vd(c)]{oh f(e Ez Js&&Js==e->v)o hP(f)FC i=1;d&&i<e->v EK p(Js||ad(bh(e Fh))EL "zip() arguments differ in length" FA ap;Eo m o2(m x,FG,b3 b){Fv=ef(a);U*d=H9?vd(b):bn;o fa(zC,[=,e=A4(x)]{m f=bh(c Ez!ad(f))o f;p(!d)o vc(e,{f});oh g(d Ez g.v<HO)o ap;o vc(oF(e,f),I(g.aa,g.v,0));Eo
D m ve(I a,I5){HM=A,c=ap,d=ap,e=0;y(ai m*f=a.end();f<a.end()+2*a.c6;f+=2 FH i3(*f,aw("key")))b=f[1];Fd i3(*f,aw("default"))&&H8==1)c=f[1];aH Es "unexpected keyword argument")JX!H8)Es "expected at least 1 argument, got 0");y(m g:aB(H8==1?a[0]:gS({a.aa,H8}))){m h=b EF?g:cH(b,{g}Ez!GV)||(aC==e4?ck(h,e):dQ(h,e)))d=g,e=h JX!GV)&&!GV=c)EL "%s() iterable argument is empty",aC==e4?"min":"max" FA d EJ m vf(I E8 H8==2&&!a.c6?dZ(a[0],a[1]):ve(a,e4)EJ m o3(I E8 H8==2&&!a.c6?i4(a[0],a[1]):ve(a,iE)EJ m A5(m D6)HA(Ei?gj(Ei:Ix+dB(b)EB A6(m D6)JP(Ei?A5(Ei:ep(Fa,hh,np,"+")EB o4(m D6){aj If;o km(Fa,If)?c+d:A6(Ei EB A7(aB&a,aj b,O&c){aj d=0;bN(!(c=!a.aL())){Jm=a.a2;p(eI(e)){aj f=cd(e),g=b+f;d+=l1(b)>=l1(f)?b-g+f:f-g+b;b=g;}Fd cj(e)&&kp(e))b+=by(e);aH dA JX d&&__builtin_isfinite(d))b+=d;GO?b:o4(b,a.a2)Hp Z(m a,m b){FY;p(!bX(Ei&&tS(Ei&&(Fq||HI||a.G(FQ)o Fq?b:a;o aJ(bX(a,b)&&!Av(t(a.T),t(b.T),&c))?m(c,0):lG(+):fA(o4);}
D m o5(m D6){aB c(a Ez Hm Gx||en(FQ Es "sum() can't sum strings");y(O d=cj(b)&&!fE(b)&&kp(b);d;FH!c.aL())o b;Jm=c.a2;b=Z(b,e);d=bX(b,e)||(cj(e)&&kp(e)&&kp(FQ;}O f=ay;p(eI(FQ b=A7(c,cd(b),f);bN(!f&&c.aL())b=Z(b,c.a2)Fb;}O A8(FG){y(HM:aB(Id p(aP(FQ IA;GF;Ho o6(){timeval a;gettimeofday(&a,bn);IW.tv_sec*1000000000LL+a.tv_usec*1000;Ho A9(){
#ifdef _WIN32
hw t a=o6(FA o6()-a+1000000000;
#else
timespec b;clock_gettime(CLOCK_MONOTONIC,&b)Fb.tv_sec*1000000000LL+b.tv_nsec;
#endif
}t Ba(){o clock()*(1000000000LL/CLOCKS_PER_SEC);}aj l5(){o A9()/1e9;}aj vg(){o Ba()/1e9;}t Bb(){o 7 EP aj Bc(t a){
#ifdef __linux__
timespec b;p(clock_gettime(a,&b))ag(hL,"[Errno 22] Invalid argument")Fb.tv_sec+b.tv_nsec*1e-9;
#endif
ag(iO,"module 'time' has no attribute 'clock_gettime'");}V Bd(m){}D m Be(I6,zr b,Ht){as n=c>0?a->bO:FI-1;o fa(zD,[=,d=El,e=El J5{p(!a)o ap;p(El!=d)d=-1,ag(kc,"dictionary changed size during iteration");bN(n<FI){hF f=FJ[n];n+=c;p(!ad(f.c8)JD!e--&&c>0)a=bn,ag(kc,"dictionary keys changed during iteration")Fb==tV?f.c8:b==zs?f.cz:Gk{f.c8,f.cz Eo IW=bn,ap;Eo m Bf(aQ*E8 Be(a,tV,1)EJ t vh(I6,as Ie EW?EW[b]:-1 EB kt(aQ*D6,Fv){as*d=oR(Fa,u0(b)FA d?oS(JF).cz:c EJ m o7(aQ*D6){Fv=kt(Fa,ap Ez!Gq&&!ad(c=FV,yV,{b})))lY(ow,b FA c EJ O vi(aQ*D6){o ad(kt(Fa,ap Hr t Bg(aQ*E8 El;}D as*hZ(aQ*,as);E b6*hZ(eC*E2){o He+b*2*a->iM;}as*hZ(I6,as b){j2 c(EW?EW[b]:oO(FJ[b].c8),Hf);bN(He[c.n&Hf]!=(c.j3|FQ c.n+=c.f6;o He+(c.n&Hf);}V vj(I6){*a={{{F4}}};}D O Bh(aQ*D6 FH JL)Ig[eY].G(bC.a3[eY])){aQ*c=I4;ER<c->end EK p(hF d=c->cJ[i];GV.c8))uZ(JF.c8,vh(c,i),d.cz FA aA;}Jm=uJ(b Ez!ad(e))GF;y(m f:bA(gg(e)))gX(a,f,kg(b,f)FA aA;}
ak U*vk(Ej FD II?E4(a):gg(a Eu l6(Ej eH(a)?a:ki(vk(a)EY V o8(I6,I b FH H9>1)Es "dict expected at most 1 argument" Ez H9&&!Bh(Fa[0]))y(Fv:aB(b[0])){cA d(l6(c)Ez Jv!=2 EL "dictionary update sequence element must have length 2");gX(JF[0],d[Ib;}Fz<2*b.c6;i+=2)gX(Fa[H9+i],b[H9+i+Ib;}aQ*vl(I a){aQ*b=hW({}FA o8 G9,b;}m vm(aQ*D6){o o8(a,{b}),a;}m vn(m D6 FH!IE,bC)||!b7(b,bC)Ip;o vm(vl({a}),b Eu Bi(m D6){o vn(b,a Eu Bj(aQ*D6,t aC FH(HP||!b7(b,bC)Ip;O c=El==I4->v;y(as i=0;c&&i<FI EK{hF d=FJ[i];p(!GV.c8))dp;as*e=oR(I4,d.c8,vh(a,i));c=e&&iZ(d.cz,oS(I4,e).cz);}GO GX)EP O o9(bw&D6,b3 c,O d=Ia{y(fz*e=fz::j5;e;e=e->dl)p(e->j6.G(FQ GF;fz f(b);Ec<HS EK a.Z(!i?"":d&&i%2?": ":", ").Z(fd(c[i]));IA EP ae*Bk(I6){U*b=Ex;ER<FI EK p(ad(FJ[Kd))aM(b,FJ[Kd),aM(b,FJ[i].cz);bw c;Jo(b),HH)c.Z("...");GO.Z("}").eb();}
aq f7 vo(ae*D6){at c[16]=" ";Jk=1;Ec<El&&d<14 EK p(as e=HR;e!='-'&&e!='_')c[d++]=e|32;c[d]=' ';as a1=strstr(" ascii usascii ",c)?128:strstr(" latin1 iso88591 ",c)?256:0;p(!a1&&!strstr(" utf8 utf8sig ",c))gZ("this encoding" FA{a1,!a1&&d>5,b}EP at vp(f7 a,H&b){ED c=a.tW EF?"strict":dr(GH(a.tW Gx Ez!strcmp(c,"strict"))ag(b,"the encoding has no such character" Ez strcmp(c,"ignore")&&strcmp(c,"replace")&&strcmp(c,"surrogateescape"))gZ(c FA*c EP ae*vq(f7 a,S*b){bw c;Fo n=(Fo)b->aE,HC=n+F5;p(a.lI&&F5>2&&!memcmp(n,"\xEF\xBB\xBF",3))n+=3 Hj d;It;n+=d){d=a.a1?1:uv(n,IY);O e=d>1?d==lV(*n):*n<128||a.a1==256;at f=e?0:vp(a,zz Ez e&&d==1)c.Z(*n);Fd f=='r')c.Z(0xFFFD);Fd f!='i')c.Z(ke(n,d));}GO.eb()EP S*Bl(f7 a,Hw,IJ){bw b;p(a.lI)b.Z("\xEF\xBB\xBF");Ec<F0 EK{as c=IS;O d=a.a1?c<a.a1:!ut(c);at e=d?0:vp(a,oy Ez e=='s'&&!us(c))ag(oy,"the encoding has no such character" Ez d&&a.a1)b.Z(c);Fd e=='r')b.Z('?');Fd e!='i')oC(b,I7 c Hr o b.ao(C EY O Bm(Hw,ae*a){O b=kj(a,aw("ascii"))||kj(a IN)Fb&&!IB&&lU(JH,F0);}
ae*vr(S*a,ae*b,ae*c FH Bm(Ei)o(ae*)hx(&ar,I2,El FA vq(vo(Jq),a)EJ ae*vs(FG,ae*Ie ad(a)?GH(a Gx:b;}D S*pa(Ej en(a)?Gp:FW(a,lQ)EJ ae*Bn(m D6,Fv FH!Fe&&!Gq)o g1(a);K d=au(pa(a),nO FA Fg(d({vs(b IN),vs(c,aw("strict"))})EY t h0(EQ Fq||a0(a=c7(Id)o aO(a FA hE(a,0,e4)?-(HT):HT EJ as Bo(FG){t b=h0(a Ez P(b)>255 EL "byte must be in range(0, 256)")Fb EP S*Bp(H2,Hw){f7&b=*(f7*)a->on,c=b;b.lI=ay;o HG=='w'?Bl(c,ao,&ar):vq(c,ao);}O Bq(S*E8!Hd&&lU(I2,El EY S*Br(H2,Hw){o((f7*)a->on)->lI||!Bq(ao)?Bp(a,ao):ao EP aU*Bs(aU*D6,Fv,Hl){f7 e=vo(b EF?aw("utf-8"):GH(b Gx,c);a->on=new(b5(bp e))f7(e);a->iK=Br,a->lO=e.a1,a->oo=d.G(A Ez!d EF&&ff(d,bx('\n'))&&(HG=='r'||ff(d,aw(""))))gZ("this `newline`" FA a EP ED Bt(EQ en(Id a=ke(F<S>EN aE,F<S>EN v FA dr(GH(a Gx);}
Ew vt(ED a=""){H&C=errno==ENOENT?zy:errno==EEXIST?zK:hL;ag(C,"[Errno %d] %s: '%s'",errno,strerror(errno),a)EP t Bu(ab eh){an stat status;p(fstat(eh,&status))vt(FA status.st_size EP V Bv(ab a){
#ifdef _WIN32
_setmode(a,0x8000);
#endif
}aq aU*pb(H&C,ab a,ED b FH!iR)gR(&iR);aU*c=new(b5(bp(aU)))aU;c->C=&C,c->eh=HE->hy=iR;c->zv=Jq->ei=strchr(b,'r')?'r':'w';c->iL=a==2||isatty(a);
#ifdef _WIN32
Bv(a);c->oo=&C==&dn;
#endif
o iR=c EP m Bw(FG,ae*b,FY,Hl,Jm,m f,O g){ED h=dr(b),*i=strpbrk(h,"rwax");O en=strchr(h,'b');p(strchr(h,'+'))gZ("a file for both reading and writing" Ez!i||F5!=1+!!strpbrk(h,"bt")EL "invalid mode: '%s'",h Ez en?!d EF||!e EF||!f EF:!c EL "invalid argument for this mode" Ez en&&!c&&*i=='r')gZ("unbuffered reading");y(aU*j=iR;j;j=j->hy)p(j->eh>2)fc(j);ab k=*i=='w'?O_TRUNC:*i=='a'?O_APPEND:O_EXCL;ab l=*i=='r'?O_RDONLY:O_WRONLY|O_CREAT|k;ED e3=Gv?bn:Bt(a);ab eh=e3?open(e3,l,0666):by(a Ez!e3)Bu(eh);Fd eh<0)vt(e3);aU*eJ=pb(en?eF:dn,eh,h);eJ->t7=g,eJ->iL=en?!c:eJ->iL||c==1;eJ->lO=aA;o en?eJ:Bs(eJ,d,e,f Eu Bx(H2 FH Iu)o Iu;aU*b=Iu=pb(eF,a->eh,HG=='r'?"rb":"wb");b->ei=HG,b->iL=ay,b->lO=aA Fb;}V pc(H2){fc(a Ez Iu)pc(Iu Ez HG&&a->t7)close(a->eh);HG=0 EJ t vu(Ej a EF?-1:by(a EY ae*vv(aU*E2,FY=0){bo*d=a->hH.aE+Go;Go+=b,b-=c;IW->iK?(ae*)a->iK(a,hx(&ar,d,FQ:ke(d,b);}
Ew pd(H2){ag(HG?zI:a7,"the file is not open for that" EY O By(aU*E2){bw&c=a->hH;p(Go)memmove(c.aE,c.aE+a->cc,c.v-=a->cc),Go=0;c.fx(b,Ia;bo*n=c.aE+HS;aU*d=Iu;t e=d?d->hH.v-d->cc:0;u6(Ez e)memcpy(n,d->hH.aE+d->cc,e=e<b?e:b),d->cc+=e;Fd(e=read(a->eh,n,b))<0)ag(hL,"cannot read" Ez!a->oo)HS+=e;aH y(bo HC=n+e;It;HN){bo f=*n;p(f!='\n'||!a->t6)c.aE[HS++]=f=='\r'?'\n':f;a->t6=f=='\r';}o e;Ho pe(H2,t a1,O b FH HG!='r')pd(a);FY=0,d=a1<0&&!b?1<<16:F4==&dn?8192:4096 Hj e=0;a1;){t f=a->hH.v-Go-c;bo*n=a->hH.aE+Go+c;p(!f FH!By(JF))dA;}Fd a1<0 FH bo HC=b?(bo*)memchr(n,'\n',f):bn)GO+(IY)+1;c+=f;}aH{e=e?e-1:a->lO?0:lV(*n)-1;c++,a1=b&&*n=='\n'?0:a1-!e;}}GO Il*Bz(aU*D6){o vv(a,pe(a,vu(b),Ia EY jY*vw(aU*D6,O c){Jk=pe(a,vu(b),c);Go+=d;o(jY*)hx(&bd,a->hH.aE+Go-d,d);}jY*BA(aU*D6){o vw(Fa,Ia;}jY*BB(aU*D6){o vw(Fa,HH;}t BC(aU*D6){Hw=pa(b Ez HG!='w')pd(a Ez Kf.v+F0>4096)fc(a);Kf.Z(ao);p(F0>=4096||a->iL)fc(a FA F0;}
V BD(H2){fc(a Eu BE(Ej a;}V BF(FG,I){au(a,ln)({Eo E bQ bt(Ej FD II?bc(E4 EN v):m(hT(a)EY O BG(m D6 FH FD Gx&&Hm Gx)o uF(Fg(a),Fg(FQ<0;p(FD II&&Hm II)o aP(uN(E4(a),E4(b),e4)FA hE(Fa,e4)FP ku(m D6 FH bX(Ei)o t(GU)<t(Iv Ez ge({GU&Iv,0}))o Gu<cd(b Ez FD,Jt Hm,bs)){bR*c=Gj(a),*d=Gj(b);Ec<Ge&&i<HO&&bX(c Fh,d Fh)EK p(t e=c Fh.T,f=d Fh.T;e!=f)o e<f;}Fd Jr FD)&&Jr G(FQ{o GU<Iv;}o BG(Ei;Ho BH(HM,Fv,Jk,FG,Jm,O f){t g=a EF?-1:by(a Ez d<0 EL "lo must be non-negative" Ez g==-1)g=by(bt(b)Ez U*h=E4(b);Hm II&&g<=h->v&&e EF)y(t i;d<g&&bX(h FR[i=P(d+g)/2],c);){oB(h FR+P(d+i)/2);oB(h FR+P(i+g)/2);t j=-(t(h Fh.T)<t(c.T+f));d+=(i+1-d)&j,g=i+((g-i)&j);}bN(d<g){t i=(P(d)+g)/2;m k=af(b,i);p(!e EF)k=cH(e,{k}Ez ku(f?c:k,f?k:c)!=f)d=i+1;aH g=i;}o d EJ t BI(FG,Fv,Jk,HM,Jm){o BH(HE,d,b,e,HH;}
Hb a>m BJ(H&C,a Ie fa(C,[=J5->m{ds{o b();EZ{Gs}Eo m BK(m D6,Fv){o BJ(zF,[=,d=ef(a),e=ap J5{p(!c EF)o e=c,c=A,e;m f=bh(d Ez!ad(f))o f;o e=!ad(e)?f:b EF?Z(e,f):cH(b,{e,f Eo);}P tx(t E8 ej(a).T;}oi m l7(m D6,at bB){Fl))o ej(JM '&'?c&d:JM '|'?c|d:c^H3 Ez e.v<Js)o l7(b,a,bB);t g=Js,h=JM(f.cu?'|':'&')?g:e.v,i=0;cX*j=gV(h);P*k=j Ki,*l=e.aE,*kq=f.aE;p(JM '&')y(;i<g EK I8]&kq[i];p(JM '|')y(;i<g EK I8]|kq[i];y(;i<g EK I8]^kq[i]JZ BL=JM '^'?f.cu:0;i<h EK I8]^BL;o fE(a)&&fE(b)?m(*k>0):gW(j EY bQ BM(m D6 FH cR c;eK(HE)&&HI&&Iv<256)o ej(c>>Hx)FA dM(a,-u7(FQ;}O hG(Ej GG&&F EN C->v EJ m pf(FG,U*Ie hG(a)?b:ki(b);}V BN(U*D6){El=0;p(Fe)oI(Ei;}m BO(H*D6 FH a==&bs)o l6(b Ez!gd(a,&bs))Es "not a subtype of tuple");cA c(l6(FQ;bR*d=hQ<bR>(a,bp(bR)+HS*8);e7(d FR,c.aa,HO=HS FA d;}
t l8(Ej e5(a).v EJ t l9(J7,t a,ED b FH n<0)n+=a;p(P(n)>=P(Id ag(gQ,"%s index out of range",b FA n;Ho i6(m E2,FY=0){J7=h0(a Ez n<0)n+=b;o n<c?c:n>b+c?b+c:n;}D lM hD(da*E2){t bh=a->bh EF?1:h0(a->bh),c=-(bh<0 Ez!bh EL "slice step cannot be zero");Jk=Ke EF?c&(b-1):i6(Ke,Jq);t e=a->cU EF?c|b:i6(a->cU,Jq);G1=bh==1?e-d:(e-d+bh-(c|1))/bh;o{d,e,bh,z<0?0:z};}m pg(m D6 FH!Hm,dY)){J7=h0(b);ID FA c[l9(n,HS HJ)];}lM d Jj,l8(Id;ID Ez d.bh==1&&!hG(Hv hP({c.aa+d.a5,d.z});U*e=iU(d.z);Ec<d.z EK e Fh=c[d.a5+i*d.bh];o pf(a,e);}V BP(U*D6,Fv FH!Hm,dY)){J7=h0(b);a FR[l9(n,El,"list assignment")]=c;o;}U*d=c.FD)?gS(bA(Id:vk(c);lM e Jj,El Ez e.bh==1)o lZ(a,e.a5,e.z,bA(d)Ez HO!=e.z EL "attempt to assign sequence of wrong size to extended slice");Ec<e.z EK a FR[e.a5+i*e.bh]=d Fh EB vx(U*a,J7){m*b=a FR;Fv=b[n];p(n<--El/2){e7(b+1,b,n);b[0]=0,a FR++,I1--;}aH{e7(b+n,b+n+1,El-n);b[El]=0;}GO;}
ak m BQ(U*E2 FH aJ(b==-1&&a->v))IW FR[--El];p(!El)ag(gQ,"pop from empty list" FA vx(a,l9(b,El,"pop" Hr V vy(U*E2,Fv){lZ(a,i6(b,El),0,{&c,1 Eo V vz(U*a FH I1>64)a FR=bn,I1=0;El=0;}V om(m*a,G1){y(t b=0,c=z-1;b<c;b++,c--){Hl=a[b];a[b]=a[c],a[c]=d;}Ho ph(m D6,J7=0,FY=HT){y(;;HN){e5 d(a);t end=c<Jv?c:Jv;bN(It&&bX(d[n],b)&&!d[n].G(FQ HN;p(n>=end)o-1;p(iZ(d[n],FQ o n;}}O pi(m D6){o ph(Ei>=0;}t ma(m D6,Fv,Hl){t e=l8(a),f=i6(c,e);J7=ph(Fa,f,GV)?i6(d,e):HT Ez n<0 EL "%s is not in %s" JU(FQ HJ FA n;}t mb(m D6){y(J7=0,z=0;;HN){ID);y(;n<HS&&bX(c[n],b);HN)z+=c[n].Hm Ez n>=HS)o z;z+=iZ(c[n],b);}}V vA(U*D6){J7=ph(Ei;p(n<0 EL "list.remove(x): x not in list" Ez n<El)vx(a,n Eu vB(m D6 FH!b7(b,hG(a)?aX:bs)Ip;ID),d(b);U*e=iU(HS+Jv);e7(e FR,c.aa,HS);e7(e FR+HS,d.aa,Jv FA pf(a,e);}
m BR(U*D6){Fv=JL)->dK?bJ(b,np,{a}):ap;o Gq&&!c.Ka?c:(oI(Ei,a Eu kv(FG,m z FH!cj(z)&&!ad(bl(z)Ig[nm])Ip;t b=by(z),c;e5 d(a Ez AD(Jv,b<0?0:b,&c)Hs);U*e=iU(c Ez Jv!=1||d[0].T)y(m*n=e FR,HC=n+c;It;)y(m f:d)*HN=f;o pf(a,e Eu BS(U*a,m z){HM=kv(a,z)Fb.Ka?b:(lZ(a,0,El,bA(E4(FQ),a)EB BT(FG,J7,ab Ie fa(zG,[=J5{ID FA P(n)<P(HS)?c[(n+=b)-b]:(n=-1,ap);Eo m vC(Ej BT(a,0,1)Il*vD(FG){bw b;ID);O d=hG(a Ez!o9(b.Z(d?"[":"("),HE))b.Z("...");Fd!d&&HS==1)b.Z(",")Fb.Z(d?"]":")").eb()EJ aj BU(){o uL();}Ew BV(O a=Ia{ag(a?ga:a7,a?"math range error":"math domain error" EY aj BW(FG){HM=kf(a)?a:oH(a,yM,iN FA dB(Fe?b:c7(a Hr E aj mc(Ej ge(a)?Gu:Fq?F1:BW(a);}
D aj vE(FG,aj(*b)(aj)FH FD,el)&&!gf(a)&&__builtin_isinf(hV(Id){t T=fH(a);T+=hV(a,T)==1 Fb(hV(a,T))+l2(b(2)*T);}aj c=FD,el)?hV(a):mc(a Ez c<=0)BV()Fb(l2(c))EJ aj BX(m D6){ax c=[](aj E8 __builtin_log(a);};aj d=vE(HE FA Fe?kr(d,vE(Jq)):d EB BY(EQ eI(Hv l1(Gu FA Gv?hY(a):oZ(a,yH,"abs()");}EC md(Ej aJ(a0(a)&&a.T!=1ULL<<63)?m(llabs(a.T),0):BY(a EY aj BZ(Gc){kr(Ei;aj c=u9(Ei;o!c?AW(0,b):(c<0)==(b<0)?c:c+b EJ m vF(m D6)HA(Ei?gY(Ei.t1:BZ(Ix,dB(FQ EB B0(m D6 FH!gh(Ei)o ep(Fa,yL,y0,"divmod()" Ez!dO(Ei)o Gk{va(Ei,vF(Ei});ax[If]=gY(Ei;o Gk{If Eo ak m B1(m D6 FH!aJ(bX(a,b)&&t(b.T)>0))o B0(Ei;FY=F1/Hx),d=F1%Hx FA Gk{bc(c-(d<0)),bc(d<0?d+Hx):d)Eo D V B2(bw&D6,Ht FH c==10)o g0(Ei;p(gf(FQ a.Z("-",1);ct d(hY(FQ;t T=__builtin_ctz(c),z=(fH(b)-1)/T+1;p(!z)z=1;at*e=H6)b5(z,HH JZ i=z,n=0;i--;n+=T)e[i]="0123456789abcdef"[d.tY(n/64)>>n%64&(c-1)];a.Z(e,z);}
D t B3(aj a,t&b){t T;memcpy(&T,&a,8);FY=T>>53?T>>52:1,d=(T-((c-1)<<52))*4;b=((c-1023)*78913>>18)-17;t e=c-1077-b;m f[]={1,1};f[b>0]=i1(5,llabs(b));f[e<0]=dM(f[e<0],llabs(e));ax g=[&](t h){lJ i=gY(fb(h,f[0]),f[1]FA i.t0.T+!i.t1.G(0);};P j=T&1,k=(g(d-2+(d==1LL<<54&&c>1))-!j)/2;P l=(g(d+2)-j)/2,vG=g(d),me=1;y(;k/10<l/10;b++)k/=10,l/=10,me*=10;P pj=(vG+me-1+vG/2/me%2)/2/me;o pj+(pj<=k)-(pj>l EY V B4(bw&a,aj b FH b==b&&__builtin_signbit(FQ a.Z("-"),b=-b;p(!b||b-b)o V(a.Z(!b?"0.0":b==b?"inf":"nan"));bw c;Jk;g0(c,B3(b,d));t e=d+HS-1;O f=e>-5&&e<16 FC g=f*e,i=g<0?g:0;i<HS||i<=g+f EK{p(i==g+1)a.Z('.');a.Z(i<0||i>=c.v?'0':c.aE[i])JX!f)g0(a.Z(e<0?"e-":"e+"),llabs(e),2 EY ae*pk(FG){bw b;p(fE(Id b.Z(a.G(aA)?"True":"False");Fd Gv)g0 G9;aH B4(b,Gu)Fb.eb(EY ae*B5(FG,ED b,Ht){bw d;a=c7(a);B2(d.Z(b+!gf(a)),hY(a),c FA d.eb()Il*vH(Ej B5(a,"-0b",2)EJ as mf(as E8 a-'0'<10?a-'0':a<'a'?36:a-87;}JE pl(ED a,G1,ab b){t T=32-__builtin_clz(b-1),c=z/2;p(z*T<128){cR d=0;bN(z--)d=d*b+mf(*a++FA ej(d Eu e=pl(a,z-c,b);e=b==1<<T?dM(e,c*T):fb(e,i1(Jq)FA gj(e,pl(a+z-c,c,FQ;}
ak O kw(Hw,as a){Ec<F0 EK p(IS==a)IA;GF EJ O mg(as a,O b FH a<=' ')IW==' '||a-9<5||(b&&a>27 Ez a<128||!b)GF;IW-0x2000<11||kw(aw(U"\x85\xA0\x1680\x2028\x2029\x202F\x205F\x3000"),a EY at*vI(Hw){at*a=H6)b5(F0+1,HH,HC=a;Ec<F0 EK{as b=IS;p(b>127&&fF(ao))b=b-0xFF10<10?b-0xFEE0:mg(b,HH?' ':0;p(b-9<5)b=' ';p(b!=' '||end>a)HC++=b-'A'<26?b+32:b-1<127?b:'?';}bN(end>a&&end[-1]==' ')*--end=0;IW;}JE B6(Hw,t a){at*b=vI(ao),*n=b,bB=*n;n+=JM '-'||JM '+';FY=*n!='0'?0:n[1]=='x'?16:n[1]=='o'?8:n[1]=='b'?2:0,z=0;Jk=a?a:c?c:10;p(d==c)n+=2+(n[2]=='_');as a1=a||c||*n!='0'?d:1;do{p(mf(b[z++]=*HN)>=a1 EL "invalid literal for int() with base %d: %s",ab(a)JU(ao)Hr bN(*n=='_'?*HN:*n);Jm=pl(b,z,d FA JM '-'?IC,e):e EJ O kx(Ej FD Gx||en(a EY bQ B7(m D6 FH Fe FH!a0(b=c7(FQ||Iv>72||b.G(1)EL "invalid base for int()" Ez!kx(Id Es "int() can't convert non-string with explicit base")JX kx(Hv B6(Gp,Fe?Hx):10 Ez eI(Hv i0(Gu);Fv=Gv?ap:oH(a,yS,el FA Gq?c:c7(a);}
JE B8(m D6 FH Hw=Gp;kx(a)&&!Fe&&F0&&!IB){Fo c=(Fo)JH,HC=c+F0,*n=c+(*c=='-');end-=end[-1]=='\n';P d=0,e=P(IY-1)>18,f=Kh/255 JZ g;IY>7;n+=8){memcpy(&g,n,8);g^='0'*f,e|=(g|(g+118*f))&128*f;g=(g*(10<<8|1)>>8&Kh/257)*(100<<16|1)>>16&Kh/65537;d=d*100000000+(g*(10000ULL<<32|1)>>32);}y(;It;HN)d=d*10+*n-'0',e|=(*n^'0')>9;p(!(e|d>>62))o bc(*c=='-'?-d:d);}o B7(Ei;}E bQ i7(m D6){o tw&&ge(a)&&!Fe?i0(Gu):B8(Ei;}D aj B9(EQ!kx(Hv mc(a);at*b=vI(Gp),HC=b,*c;y H6 n=b;*n;HN)p(*n!='_'||n==b||mf(n[-Ib>9||mf(n[Ib>9)HC++=*n;HC=0;aj d=strtod(b,&c);p(c!=end||end==b||strpbrk(b,"x(")EL "could not convert string to float: %s" JU(Id FA d EJ O Ca(O E8 a;}D aj Cb(m D6){FY=fH(a)-fH(b);c=(c<-1021?-1021:c)-55;Hl=dM(hY(a),c<0?-c:0),e=dM(hY(b),c<0?0:c);ax[f,g]=gY(d,e);t T=aO(f)|!g.G(0 Ez T<1LL<<55)T=(T+1+(T>>2&1))&-4;aj h=__builtin_ldexp(T,c Ez h-h HY "integer division result too large for a float" FA gf(a)==gf(b)?h:-h EB Cc(m D6 FH bX(Ei&&Iv&&(llabs(aO(a))|llabs(aO(b)))<1LL<<53)o aj(F1)/Hx FA dO(Ei?Cb(Ei:kr(Ix,dB(FQ;}
D aj Cd(EQ!kf(Id Es "unsupported operand types: '%s' and 'float'" HJ FA Ix;}E aj g2(Ej aJ(ge(a))?Gu:Fq?F1:Cd(a)EB pm(m D6 FH aj If;km(Fa,If)&&d)GO/d;o gh(Ei?Cc(Ei:ep(Fa,y9,y7,"/")EB vJ(m D6)JP(Ei?vF(Ei:ep(Fa,yW,y3,"%")EB Ce(m D6)HA(Ei?BM(Ei:ep(Fa,sD,y5,">>")EB Cf(m D6)HA(Ei?l7(Fa,'&'):ep(Fa,la,sC,"&")EB Cg(m D6)HA(Ei?l7(Fa,'|'):ep(Fa,jD,nq,"|")EB Ch(m D6)HA(Ei?l7(Fa,'^'):ep(Fa,ld,sE,"^")IO vK(t E2){FY=a%b;GO+(c>>63&b);}E3>EC vL(m D6){o aJ(bX(a,b)&&t(b.T)>0)?bc(vK(F1,aO(FQ):fA(vJ);}E3>EC du(m D6){o aJ(bX(a,b)&&b.T<128)?bc(F1>>Iv/2):fA(Ce);}E3>EC a9(m a,m b)Fw?m(GU&Iv,0):fA(Cf);}
E3>EC bU(m a,m b)Fw?m(GU|Iv,0):fA(Cg);}E3>EC g3(m D6)Fw?m(GU^Iv,0):fA(Ch)EB Ci(Ej Gv?oY(-1,a):oZ(a,sA,"~");}EC fI(Ej aJ(a0(a))?m(GU^~1ULL,0):Ci(a EY S*g4(S*E2,FY){Jk=c-b;p(Hd)o bw().Z(a,b,c).ao(F4);Fo e=(Fo)I2+b;p(d>255&&2*d>El&&F4!=hK)o oD(F4,e,d,ay FA hx(F4,e,d EY S*Cj(S*E2,t bh,G1){bw c;c.fx(z,ay Ez Hd)Ec<z EK c.Z((*a)[b+i*bh]);aH Ec<z EK c.aE[i]=((Fo)I2)[b+i*bh];HS=z;GO.ao(F4 Eu pn(S*D6 FH!Hm,dY))o oG(a,l9(h0(b),El,F4->bS));lM c Jj,El Ez c.bh==1)o g4(HE.a5,c.a5+c.z FA Cj(HE.a5,c.bh,c.z)EJ da*Ck(m D6,m bh){da*c=eG<da>(dY);c->a5=HE->cU=Jq->bh=bh;GO EB eL(m D6,Fv,m bh){da d{{&dY},Jq,bh};p(FD Gx)o pn(Gp,&d FA FD II?pg(a,&d):kg(a,Ck(Jq,bh Hr
D V vM(m D6,Fv){FT Ez C==hK&&hR(c,0)<256&&hR(b,0)<P(F<S>EN v))((bo*)F<S>EN aE)[Hx)]=aO(c);Fd Io[jF]>0)cH(FU[jF],{Fa,c});Fd!ad(FV,jF,{Jq})))Es "'%s' object does not support item assignment" IH);}E V bL(U*,m,m);E V bL(m a,m b,m c){p(hO(a II)p(HW,E4 EN v);aJ(n<P(F<U>(a)->v)))o V(E4 EN aa[n]=c);vM(Fa,c);}V bL(U*a,m b,m c){p(HW,El);aJ(n<P(a->v)))a FR[n]=c;aH vM(Fa,c EY O ky(m b,m a){FT);Fv=Io[fV]>0?cH(FU[fV],{Fa}):FV,fV,{b}Ez Gq)o aP(c);y(Hl:aB(Id p(iZ(d,FQ IA;GF EP V vN(e6&a,J4 b,G1){as*c=a.iI,n=1,d;c[0]=19650218 Hj i=1;i<624 EK Kg]=(Kg-1]^Kg-1]>>30)*1812433253+i FC e=0,f=z>624?z:624;e<f+623;e++){as g=c[n-1]^c[n-1]>>30;memcpy(&d,(at*)b+e%z*4,4);p(e<f)c[n]=(c[n]^g*1664525)+d+e%z;aH c[n]=(c[n]^g*1566083941)-n;p(++n==624)c[0]=c[623],n=1;}c[0]=1u<<31;a.cI=0,a.t3=aA EP V vO(e6&a){J8[]={P(o6()),P(&a),P(b),a.iI[9]};vN(Fa,8);}
D V Cl(e6&a){Fz<624 EK{as b=a.iI[i];b^=b>>11;b^=b<<7&0x9D2C5680;b^=b<<15&0xEFC60000;a.t2[i]=b^b>>18;}G8 Cm(e6&a FH!a.t3)vO(a);as*b=a.iI;ax c=[=](ab n,ab aL,ab d){as e=(b[n]&1u<<31)|(b[aL]&~0u>>1);b[n]=b[d]^e>>1^(-(e&1)&0x9908B0DF);};Fz<224 EK c(i,i+1,i+397)Hj i=224;i<227 EK c(i,i+1,i+397)Hj i=227;i<623 EK c(i,i+1,i-227);c(623,0,396);Cl(a),a.cI=624;}E as po(e6&a FH!aJ(a.cI))Cm(a FA a.t2[624-a.cI--]EJ aj Cn(e6&a){t b=po(a)>>5;o(b<<26|po(a)>>6)*0x1p-53;}JE Co(e6&a,G1 FH z<0 EL "number of bits must be non-negative" Ez z>>31 HY "too many bits");cX*b=z>62?gV(z/64+1):bn;P c=0,*d=b?b Ki:&c FC n=0;n<z;n+=32)d[n/64]|=P(po(a)>>(z-n<32?32-z+n:0))<<n%64 Fb?gW(b):bc(c)EP bQ Cp(m D6){y(t i=0;H*c=gc(bl(a),i)EK{p(c->ed[lr])dA;p(!c->ed[jQ])dp;aj d=mc(b),e;aj a1=d<0x1p53?1-u9(0x1p53,d)/0x1p53:BU();do e=mc(FV,jQ));bN(e>=a1 FA d<0x1p53?vL(i0(e*0x1p53),b):i0(e*d);}y(;;)p(m f=FV,lr,{fH(b)});ck(f,b))o c7(f)EP m vP(H*a,I){eg*b=hQ<eg>(a,bp(eg));e6*c=b->j7=(e6*)b5(bp(e6));y(bb d:{jQ,lr})p(!a Ig[d].G(em.a3[d]))c->lK=b;c->zu=Cp Fb;}
aq V pp(eg*D6 FH b EF)o vO(*a->j7 Ez kx(FQ gZ("a seed that is a str or bytes" Ez eI(FQ b=ej(P(oQ(FQ Ez!cj(FQ Es "The only supported seed types are: None, int, float, str, and bytes.");ct c(hY(FQ;vN(*a->j7,c.aE,(fH(b)-1)/32+1)EP m Cq(FG){HM=vP(&em,{});pp(F<eg>(b),a)Fb EJ aj vQ(eg*E8 Cn(*a->j7)EJ bQ Cr(eg*a,G1){o Co(*a->j7,z)EJ m Cs(H*a,b3 b){bR*c=hQ<bR>(a,bp(bR)+H9*8);y(Hl:b)c FR[Ge++]=d;GO EJ m Ct(m E2 FH b>=Gj EN v)ag(gQ,"tuple index out of range" FA Gj EN aa[b]EP m vR(t Ie x("field self",1,hz,ac(Ct(a[0],t(f->dl))),(V*)b)EP ae*Cu(m D6,Fv){O d=a.G(c);y(fz*e=fz::j5;e&&!d;e=e->dl)p(e->j6.FD))o aw("...");fz f(a);bw g;g.Z(lW(d?dc(a):strchr(bl(a)->e3,'.')+1)).Z("(");cA h(b),j(c);Ec<h.v&&i<j.v EK g.Z(i?", ":"").Z(F<ae>(h[i])).Z("=").Z(fd(j[i]));o g.Z(")").eb(EY t kz(Hw,S*E2,FY,O d=Ia{t e=El;p(c-b<e)o-1;p(!e)o d?c:b;
#ifdef __GLIBC__
p(!d&&!IB&&!Hd){at*f=H6)JH,*g=H6)memmem(f+b,c-b,a->aE,e);o g?g-f:-1;}
#endif
ax h=[=HQ{o(*a)[d?e-1-i:i];};as j[64],*k=e>64?(as*)b5(e*4,HH:j;k[0]=0 FC i=1-e,l=0;i<c-b EK{J7=d?c-1-i:b+i;as cT=i<0?h(i+e):(*ao)[n];p(!i)l=0;bN(l&&cT!=h(l))l=k[l-1];l+=cT==h(l Ez i<0)k[i+e]=l;Fd l==e)o d?n:n+1-e;}o-1 EJ O vS(Ej Gv||ad(bl EN a3[nm]EY S*mh(S*D6){o fF(a)?FW(b Gx:pa(b EY S*pq(S*D6){o!fF(a)&&vS(b)?I7 Bo(FQ:mh(Ei;}O vT(S*D6){o kz(a,pq(Ei,0,El)>=0;}D t4 vU(S*D6,Fv){Jk=b EF?0:h0(b),e=El;o{d>=0?d:d+e>0?d+e:0,c EF?e:i6(c,e)};Ho Cv(S*D6,Fv,Hl,O e){t4 f=vU(HE,d FA kz(a,pq(Ei,f.a5,f.cU,e);}t pr(S*D6,Fv,Hl){o Cv(Fa,If,Ia EJ t Cw(J7 FH n<0 EL "substring not found" FA n;}t mi(S*D6,Fv,Hl){o Cw(pr(Fa,If))EJ t Cx(Fo n,Fo end,bo a){bg J8=Kh/255,c=b*127;G1=0 JZ d;IY>=8;n+=8){memcpy(&d,n,8);d^=b*a;z+=(~(((d&c)+c)|d)>>7&b)*b>>56;}bN(It)z+=*HN==a;o z;}t kA(S*a,m a8,HM,Fv){ax[n,end]=vU(Fa,c);S*d=pq(a,a8 Ez It&&HO==1&&!Hd&&!d->bz)o Cx((Fo)I2+n,(Fo)I2+end,(*d)[0]);G1=0;y(;(n=kz(JF,n,end))>=0;n+=HO+!HO)z++;o z;}
ak S*vV(S*D6){Hw=mh(Ei;p(!F0 EL "empty separator" FA ao;}U*mj(S*D6,FY){U*d=iU(4);S*e=b EF?bn:vV(Ei;HO=0 FC n=0,f=El,g;n<=f;n=g+(e?e->v:1)){bN(!e&&n<f&&mg((*a)[n],fF(Id)HN;p(!e&&n==f)dA;p(HO==c)g=f;Fd!e)y(g=n;g<f&&!mg((*a)[g],fF(Id;)g++;Fd(g=kz(a,e,n,f))<0)g=f;aM(d,g4(a,n,g Hr o d EB Cy(S*D6,O c){S*d=vV(Ei;t e=kz(JF,0,El,c),f=e+HO;p(e<0)e=f=c?0:El;m g=e<f&&F4!=hK?b:g4(a,e,f FA Gk{g4(a,0,e),g,g4(a,f,El)Eo m mk(S*D6){o Cy(Fa,aA EY S*vW(S*D6,O c,O d){S*e=b EF?bn:mh(Ei;ax f=[=HQ{o e?kw(e,HR):mg(HR,fF(a Hr;t g=0,h=El;bN(c&&g<h&&f(g))g++;bN(d&&g<h&&f(h-1))h--;o g4(a,g,h);}S*ml(S*D6){o vW(Fa,aA,HH;}S*mm(S*D6){o vW(Fa,aA,Ia FP eM(Ej(GU|0x80)!=oj.T IO h1(H1,as n){o EW?EW[n]:cB(Hg[n]EY V vX(H1,al*b,O c FH b->bF&&!EW)EW=JC(Gm*8ULL,HH;ER<b->z EK{p(!eM(b F7))dp;Jk=h1(b,i);ol e(HE?i:d);bN(ad(Hg[e.n]))e.eA();Hg[e.n]=b F7;p(EW)EW[e.n]=d;}El=Go=F5;}
D V mn(H1,J8){al c=*a;P z=2ULL<<(63-iX(b|7));m*d=Iz(z*8)JZ i=0;i<z EK d[i]=ap;Hg=d,EW=bn,Gm=z;vX(a,&c,Ia EB*mo(al*D6,FY FH!Hg)mn(a,0);m*d=Hg,*e=bn;p(!EW&&!oT(FQ{EW=JC(Gm*8ULL,HH;ER<Gm EK p(eM(d[i]))EW[i]=cB(d[i]);}y(ol f(HE);;f.eA()){m*g=d+f.n,h=*g;p(!ad(h))o e?e:g;p(!EW&&h.G(FQ o g;p(h.G(oj))e=g;Fd EW&&EW[f.n]==c){O j=h.Hm)||uX(h,b Ez d!=Hg||!g->G(h))o mo(Fa,c Ez j)o g;}}}ak O mp(al*D6,FY){o El&&ad(Hg[c&(Gm-1)])&&eM(*mo(Fa,c))EJ V vY(H1){mn(a,El*(El>50000?2:4)EY V kB(al*D6,FY){m*d=mo(Fa,c Ez eM(*d))o;O e=!ad(*d);*d=b,El++;p(EW)EW[d-Hg]=c;p(e&&++Go*5ULL>=(Gm-1)*3ULL)vY(a EY al*mq(H1,al*b,O c,al*d){ER<Gm EK{Jm=a F7;p(!eM(e)JD t f=h1(a,i);mp(b,e,f)==c)kB(d,e,f);}o d EJ al*eq(Ej IE,ce)||IE,cC)?F<al>(a):bn EJ O vZ(Ej!bl EN dK&&!strcmp(dc(a),"dict");}
ak V ps(al*D6){kB(Fa,cB(b)EY V mr(al*D6)IM=eq(b Ez c&&(c==a||!Ge))o;p(c||vZ(FQ{Jk=F<jT>(b)->v;p(!Hg)mn(a,0 Ez(Go+d)*5>=(Gm-1)*3LL)mn(a,(El+d)*2)JX!c)y(Jm:aB(FQ ps(a,e);Fd!Go)vX(HE,Gm==c->z&&c->cc==Ge);aH ER<c->z EK p(eM(c F7))kB(HE F7,h1(c,i)EY al*g5(al*D6)IM=eG<al>(*(F4->dK?F4->cf:F4),8 Ez Fe)mr(c,b FA c;}m pt(H1,b3 b)IM=g5(a,a);y(Hl:b)p(!d.FD))mr(If FA c;}m Cz(al*D6)F8?pt(a,{&b,1}):cb;}m CA(al*D6)F8?mr(Ei,a:cb;}D al*v0(al*D6 FH b.FD))o g5(a,a);al*c=g5(a,ap Ez al*d=eq(FQ o HO>El?mq(JF,aA,c):mq(d,a,aA,c);y(Jm:aB(FQ{t f=cB(e Ez mp(a,e,f)&&(kB(c,e,f),Ge>=El))dA;}GO;}m CB(H1,b3 b){y(Fv:b)a=v0(HE)Fb.v?a:g5(a,a);}V CC(H1,b3 b)IM=F<al>(CB(Ei);c->C=F4,c->ok=a->ok;*a=*c;}m CD(al*D6)F8?v0(Ei:cb;}m CE(al*D6)F8?CC(a,{&b,1}),a:cb;}
V kC(H1){*a={{{F4}},bn,bn,0,0,a->ok};}D al*lL(e1 a){al*b=eG<al>(ce);y(Fv:a)ps(Jq)Fb;}D O ms(al*D6,FY){m*d=mo(Fa,c FA eM(*d)&&(*d=oj,El--EY al*v1(al*D6)IM=eq(b Ez c==a)o kC(a),a;p(c FH Ge>>3>El)c=mq(HE,aA,lL({}));ER<c->z EK p(eM(c F7))ms(HE F7,h1(c,i Hr aH{y(Hl:aB(FQ ms(JF,cB(d Hr p(Go-El>(Gm-1)/4)vY(a FA a;}D al*CF(H1,al*b FH El>>2>F5)o v1(g5(a,JG FA mq(Fa,ay,g5(a,ap)Eu CG(al*D6)F8?CF(a,F<al>(FQ:cb;}m CH(al*D6)F8?v1(Ei:cb EJ V v2(al*D6,FY FH!ms(Fa,c))kB(Fa,c EY V v3(al*D6 FH b.FD))o kC(a Ez vZ(FQ{y(Fv:aB(FQ v2(HE,cB(c)FA;}al*d=eq(b)?F<al>(b):g5(Ei;ER<d->z EK p(eM(d F7))v2(JF F7,h1(d,i)Eu CI(al*D6)IM=g5(Ei;o v3(c,a),c;}m CJ(al*D6)F8?CI(Ei:cb;}m CK(al*D6)F8?v3(Ei,a:cb;}
V v4(al*D6 FH Go)kC(a Ez Fe)mr(Ei;}al*v5(FG){al*b=lL({}FA v4 G9,b;Ho CL(H1){J8=(El+1)*1927868237;ER<Gm EK p(P c;eM(a F7))c=h1(a,i),b^=(c^89869747^c<<16)*3644798167;b=(b^b>>11^b>>25)*69069+907133923;o~b?b:590923713 IO v6(EQ!GG||F EN C->v!=bp(al)||!IE,ce))o cB(a);HM=F EN FU[dU]Fb EF||b.G(ce.a3[dU])?CL(F<al>(Id:cB(a)EJ O CM(al*D6){o mp(Fa,v6(FQ;}V v7(al*D6 FH!ms(Fa,v6(FQ)lY(ow,b);}t CN(al*E8 El;}m CO(al*E8 fa(zH,[=,b=El,n=0U J5{p(!a)o ap;p(El!=b)b=-1,ag(kc,"Set changed size during iteration");bN(n<Gm)p(Fv=Hg[HN];eM(c))GO;IW=bn,ap;Eo aq ae*CP(H1){ED b=F4->bS;p(!El)o e9("%s()",b);bw c;O d=F4==&ce;p(!d)c.Z(e9("%s(",b));Jo(gg(Id))o e9("%s(...)",b FA c.Z(d?"}":"})").eb(EY O v8(H1,al*b,O c){ER<Gm EK p(eM(a F7)&&mp(b,a F7,h1(a,i))!=c)GF;IA;}
m v9(al*D6,t aC)IM=eq(b Ez!c Ip;p(aC==dy)o v9(HE,bY).G(ay Ez!ko(El-Ge,aC))GF;o aC&iE?v8(c,a,HH:v8(HE,aA Eu CQ(da*E8 Ke EP m pu(da*E8 hP({&Ke,3 Eo aq m CR(da*D6,t aC FH!Hm,dY)Ip;o dP(pu(a),pu(F<da>(FQ,eB(aC))EP ae*CS(da*E8 e9("slice%s" JU(pu(Id))EP t CT(da*a){t b=uS({&Ke,3})Fb==-1?1546275796:b;}D O mt(m D6){o ku(Ei;Ho CU(j8&a,m*b,FY){G1=1;bN(z<c&&!ku(b[z],b[z-Ib)z++;p(z==c||(z>1&&mt(b[0],b[z-Ib))o z;a.iJ(b,z);Jk=z++;y(;z<c;z++FH mt(b[z],b[z-Ib)a.iJ(b+d,z-d),d=z;Fd mt(b[z-1],b[z]))dA;}a.iJ(b+d,z-d);a.iJ(b,z);bN(z<c&&!mt(b[z],b[z-Ib)z++;o z;Ho mu(FG,m*b,FY,Jk,O e){ax f=[&HQ{o ku(e?a:H0,e?H0:a)!=e;};t g=0,h=c FC n=d,j=1;g<=n&&n<h;j*=2)p(f(n))g=n+1,n+=j;aH h=n,n-=j;bN(g<h)p(t k=(g+h)/2;f(k))g=k+1;aH h=k;o g;G8 CV(j8&c,m*d,t E2){m*e=d+a;t f=mu(*e,d,a,0,HH;d+=f;p(!(a-=f)||!(b=mu(e[-1],e,b,b-1,Ia))o;ab g=a>b,h=1-2*g;m*i=g?e+b-1:d,*j[]={d,e};t k[]={Fa},l[]={0,0};c.f8(c.dI,j[g],k[g]);j[g]=c.dI;p(g)j[0]+=a-1,j[1]+=b-1;ax h2=[&](ab cO,G1 FH z==1)c.f8(i,j[cO]);Fd z)c.f8(i-g*(z-1),j[cO]-g*(z-1),z);i+=h*z,j[cO]+=h*z,k[cO]-=z;o k[g]>1&&k[!g];};ds{y(O i8=h2(!g,1);i8;){ab cO=ku(*j[1],*j[0])!=g;l[!cO]=0;p(k[cO]>8)oB((V*)(j[cO][8*h].T+15)Ez!(i8=h2(cO,1))||++l[cO]<c.j9)dp;c.j9++;do{c.j9-=c.j9>1;y(cO=0;cO<2&&i8;cO++){t v=k[cO],wa=g*(v-1);G1=mu(*j[!cO],j[cO]-wa,v,wa,!cO);i8=h2(cO,l[cO]=g?v-z:z)&&h2(!cO,1);}}bN(i8&&(l[0]>=7||l[1]>=7));c.j9+=i8,l[0]=l[1]=0;}EZ{h2(g,k[g]);gU;}h2(!g,k[!g]);h2(g,k[g]);}
D V CW(j8&a){t b=H8,c[40]={},d[40],e=0;t f=b<64?b:((b-1)>>(58-iX(FQ)+1;ax g=[&HQ{CV(a,a.bI+Kg],Kg+1]-Kg],Kg+2]-Kg+Ib;Kg+1]=Kg+2],Kg+2]=Kg+3],e--;}FC h=0;h<b;c[++e]=h){m*j=a.bI+h;G1=CU(a,j,b-h);y(;z<f&&h+z<b;z++){t k=mu(j[z],j,z,-1,HH;a.f8(a.dI,j+z);a.f8(j+k+1,j+k,z-k);a.f8(j+k,a.dI)JX e){ab l3=iX(((c[e-1]+h)<<30)/b^((2*h+z)<<30)/b);bN(e>1&&d[e-2]>l3)g(e-2);d[e-1]=l3;}h+=z;}bN(e>1)g(e-2-(e>2&&c[e-2]-c[e-3]<b-c[e-1]Hr E P mv(EQ!ge(Hv GU^~GU<<63;aj b=Gu+0.0;memcpy(&a.T,&b,8);o GU^(t(GU)>>63|1ULL<<63 EY O CX(j8&a){m*b=a.bI,*c=a.dI,d=*b;t e=H8,f=0;P g=a0(d)?1:ge(d)?3:Jr G(d)?15:127,h=0;p(e<200||(g!=3&&!oT(d)))GF JZ i=0,j=mv(d);i<P(e)EK{p((H0.T^d.T)&g||(g==3&&__builtin_isnan(cd(H0))))GF;P k=mv(H0);h|=k^j,f+=k<j,j=k JX f<e/16)GF Hj l=e<4096?8:11;h;){as pv=__builtin_ctzll(h),bH=(1<<l)-1,kD[2049];memset(kD,0,bH*4+8);Ec<e EK kD[(mv(H0)>>pv&bH)+1]++;ER<bH EK kD[i+1]+=kD[i];Ec<e EK a.f8(c+kD[mv(H0)>>pv&bH]++,b+i);m*pw=c;c=b,b=pw,h&=~(P(bH)<<pv);}a.f8(a.bI,b,e FA aA;}
D V CY(U*D6,O c){U d=*a;t e=Jv;m f[64],*g=e<=16?f:Iz(e*(b EF?8:32));j8 h{d.aa,g,0,0};ax j=[&]{p(c)h.iJ(h.bI,h.v Ez h.e8)e7(d.aa,h.bI+h.e8,e);*a=d;};*a={{d.C}};ds{p(!b EF){Ec<e EK g[e+i]=cH(b,{g[3*e+i]=d.aa[i]});h.bI=g+e,h.e8=2*e;}h.v=e;p(c)h.iJ(h.bI,e Ez e>1&&!CX(h))CW(h Ez a FR EL "list modified during sort");EZ{j();gU;}j();}U*pw(m D6,Fv){U*d=gg(a FA CY(d,b,aP(c)),d EP aU*px(ab E8 kd[a]=kd[a]?:pb(dn,a,a?"w":"r");}aU*CZ(){o px(0);}aU*C0(){o px(1);}aU*C1(){o px(2)EJ V wb(H2 FH Kf.v-a->lN>=8192)fc(a EY t wc(H2,ae*ao){bw&b=Kf;FY=H9;p(HG!='w')pd(a Ez a->iK)b.Z(a->iK(a,ao));Fd!oC(b,ao)&&a->eh!=2)H9=c,ag(oy,"surrogates not allowed" Ez a->iL&&kw(ao,'\n'))fc(a);wb(a FA F0;}V C2(EQ FD,dn))fc(F<aU>(a)EY V py(m D6){aU*c=F<aU>(a Ez!FD,dn)){K d=au(a,nZ);d({g1(b)Eo Fd HI&&c->ei=='w'&&!c->iK){g0(c->hI,b);wb(c);}aH{wc(c,g1(FQ;}}
D V pz(b3 D6,m end,Fv,O d FH c EF&&(c=iS)EF)o;b=b EF?I7 ' '):GH(b Gx;end=end EF?I7 '\n'):GH(end Gx;Ec<H8 EK{p(i)py(c,b);py(c,Jp);}py(c,end Ez d)au(c,lq)({Eo ae*wd(aU*E2){o vv(a,pe(Fa,HH Eu C3(Ej a;}m C4(FG){HM=FD,dn)?wd(F<aU>(a),-1):au(a,nV)({}Ez!hT(FQ br(&gb)Fb;}t we(S*E8 El;}m wf(S*E8 fa(zJ,[=,n=0ULL J5{o n<P(El)?oG(a,HN):(n=-1,ap);Eo m wg(S*D6 FH fF(a)?!Hm Gx:!en(FQ o cb;S*c=F<S>(b);Jk=El+Ge,e=2*Hd,f=El<<e;p(d<=64||c->bz>Hd||F4==hK)o bw().Z(a).Z(c).ao(F4);t*g=(t*)I2;O h=a->tH&&g[-2]==f;p(!h||g[-1]<d<<e){t j=(d<<e)+h*f/2;g=(t*)memcpy((t*)b5(j+16,aA)+2,g,f);g[-1]=j;}g[-2]=d<<e;p(!e)memcpy((at*)g+f,c->aE,c->v);aH Ec<Ge EK((jX*)g)[El+i]=(*c)[i];S*k=oD(F4,g,d,e);k->tH=aA;o k;}D S*C5(S*a,G1 FH z<1||!El)o g4(a,0,0 Ez z==1)o g4(a,0,El Ez cR(z)*El>>63 HY "repeated string is too long");S*b=uu(F4,El*z,Hd);FY=El<<2*Hd,d=c*z;at*e=H6)memcpy((V*)b->aE,a->aE,c);y(;c<d;c*=2)memcpy(e+c,e,c<d-c?c:d-c)Fb;}
m mw(S*a,m z){o vS(z)?C5(a,by(z)):cb;}D ae*fJ(e1 a){bw b;y(Fv:a)b.Z(F<S>(c))Fb.eb();}S*kE(S*D6){U*c=Hm II?E4(b):Ex;p(!b.G(c))hU(c,b);Jk=0;y(Jm:bA(c))d+=(G(e,*F4)?F<S>(e):mh(a,e))->v;bw f;f.fx(d+Ge*El,Ia;Ec<Ge EK{p(i&&El)f.Z(a);p(S*g=F<S>(c Fh);g->v==1)f.Z((*g)[0]);aH f.Z(g);}o f.ao(F4)Il*C6(Ej FD Gx?Fg(a):fd(a EY ae*c0(FG){HM=GG&&F EN IR?FV,yO,{aw("")}):ap;o Fe?GH(b Gx:g1(a)EJ V C7(bw&a,as b){a.Z(e9(b>>16?"\\U%08x":b>>8?"\\u%04x":"\\x%02x",b))EJ O wh(ai jX*a,as b){O c=ay;y(;*a&&b>=*a;a++)c=!c;GO;}Ew C8(as a){gZ(dr(e9("the class of U+%04X",Id)EP O C9(as a){ai jX*b=U" \x7F\xA1\xAD\xAE\x378\x384\x38B\x38C\x38D\x38E\x3A2\x3A3\x530\x2010\x2028\x2030\x205F\x2190\x2427" U"\x2460\x2B74\x3001\x3040\x3041\x3097\x3099\x3100\x4E00\xA000\xAC00\xD7A4\xFE00\xFE10\xFF01\xFFA0" U"\xFFFD\xFFFE\x1F300\x1F6D8\x1F900\x1FA54";p(wh G9)IA;p(a>255&&!wh(U"\x2000\x2030\x3000\x3001\xD800\xF900\xFEFF\xFF01",Id C8(a FA ay;}
aq ae*Da(S*a,O b){bw c;as d=kw(a,'\'')&&!kw(a,'"')?'"':'\'';c.Z(fF(a)?"":"b").Z(d);Ec<El EK{as e=HR;p(e==d||e=='\\')c.Z('\\').Z(e);Fd e=='\t'||e=='\n'||e=='\r')c.Z('\\').Z("tn  r"[e-'\t']);Fd(e<128||b)&&C9(e))c.Z(e);aH C7(c,e);}GO.Z(d).eb()Il*wi(S*E8 Da(a,fF(Id EP V Db(EQ a EF)br(&lS Ez IE,bs))br(oN(&lS,gS(cA(Id,Ex));lY(lS,a)EP m Dc(){
#ifdef __APPLE__
jZ at**environ asm("_environ");
#endif
p(ad(iT))o iT;gR(&iT),iT=cH(&bC,{});y H6*a=environ;*a;a++)p H6 bB=strchr(*a,'='))bL(iT,ke(*a,bB-*a),lW(bB+1));o iT EP O wj(){
#ifdef __AVX2__
IA;
#endif
#ifdef __x86_64__
#ifdef __linux__
#ifndef __clang__
o __builtin_cpu_supports("avx2");
#endif
#endif
#endif
GF EP ae*Dd(H*){o wj()?aw("avx2"):aw("portable");}E db*pA(G1){db*a=iV<db>(hN,z*32 FA Gm=z,a EJ t wk(t T){o T>512?(T+255)/256:2 EP V wl(b6*a,G1,HM){ct c(c7(FQ;Ec<z*4 EK((P*)a)[i]=Kg]EP db*wm(FG,G1){db*b=pA(z FA wl(b->gO,z,JG EP cY*wn(FG){cY*b=eG<cY>(cK)Fb->gP=wm(a,wk(fH(c7(Id)),b;}Ew De(){Es "expected a board that this back end has packed");}E b6*h3(FG,G1 FH!hO(a,hN)||F<db>EN z!=z)De(FA F<db>EN gO;}m wo(cY*D6){o wm(b,I3->z);}bQ Df(cY*D6){G1=I3->z;cX*c=gV(z*4+1 FA memcpy(c->dm,h3(b,z),z*32),gW(c)FP pB(cY*D6,FY){P z=I3->z,*d=(P*)h3(b,z FA P(c)<z*256&&d[c>>6]>>(c&63)&1;FO>E V mx(b6*a,b6*b,G1){hJ(z)Jp=H0;FO>EC my(b6*a,G1){db*b=pA(z FA mx<bq>(b->gO,a,z),b EJ m Dg(cY*D6,FY FH!pB(a,I3,c))ag(gQ,"index %lld is no cell of the grid",c);G1=I3->z;b6*d=h3(b,z);Jm=z==2?my<2>(d,2):my<0>(d,z FA((P*)F<db>(e)->gO)[c>>6]^=1ULL<<(c&63),e;}
m Dh(db*D6,t aC FH!Hm,hN)||(HP Ip;db*c=F<db>(b FA(Gm==c->z&&!memcmp(a->gO,c->gO,a->z*32))GX);}t Di(db*a){J8=0;Ec<Gm*4 EK b=(b^b>>32^((P*)a->gO)[i])Fi Fb>>3 EP V wp(eC*a,fB*b,Fv){ax[bB,Ju d,e,z,dX,f]=cL<7>(c).n;ax g=[=](m h){o hZ(a,by(h Hr;t i=-by(z),j=a->iM*256;p(i<-j||i>=j)i=-j;P k=(*Fg(bB))[0],T=i&63;*b={b6{}+T,b6{}+(63-T),k=='&'?t(t9):k=='^'?ua:k=='+'?ub:i>>6&3,g(target),g(d)+(i>>8),g(e)+(i>>8),g(dX),g(f)}EP eC*wq(db*D6){ax[T,If,e,f]=cL<5>(b).n;eC*g=(eC*)b5(bp(eC));t h=g->iM=wk(by(T)>Gm*256?by(T):Gm*256),n=0;P i=P(b5((hT(c)*2+1)*h*32+64,HH);g->z=Gm,g->ci=(b6*)((i+63)&-64)+h;g->f4=hZ(g,by(f));y(m j:aB(c))wl(hZ(g,HN),h,j);fB*k=g->os=(fB*)b5((hT(d)+hT(e)+1)*bp(fB));y(m j:aB(d))wp(g,k++,j);g->lP=k;y(m j:aB(e))wp(g,k++,j FA g->end=k,g;}bm<ab a>E V pC(b6&b,ai b6&c,ai b6&d){
#ifdef __clang__
b=__builtin_shufflevector(If,a,a+1,a+2,a+3);
#else
b=__builtin_shuffle(If,b6{a,a+1,a+2,a+3});
#endif
}E O wr(ai b6&E8 a[0]|a[1]|a[2]|a[3];FO,ab a>E V mz(fB b,FY){b6 d=*b.ex&*b.bH,e,f;hJ(c){b6 g=b.ex[i+1]&b.bH[i+1];pC<a>(e,d,g),pC<a+1>(f,d,g);e=e>>b.zw|(f+f)<<b.aF;b.Gf=b.dV[i]|(e&b.dX[i]),d=g;}G8 Dj(P*Ju P*a,P*b,FY){ew d=0;Ec<c EK Gf=d=(d>>64)+Jp+H0;FO>E V Dk(fB E2){b6 c{},d,e{};hJ(b){b6 f=a.ex[i]+a.bH[i],g=b6(f<a.ex[i]);pC<3>(d,c,g);a.Gf=f-d,e|=b6(f==d)&d,c=g JX!aJ(!wr(e)))Dj((P*)a.Ju(P*)a.ex,(P*)a.bH,b*4);FO>E V ws(fB*aL,fB HC,t a){y(;aL!=end;aL++){fB&b=*aL;p(aJ(b.ea<t9)FH b.ea&2)b.ea&1?mz<bq,3>G9:mz<bq,2>G9;aH b.ea&1?mz<bq,1>G9:mz<bq,0>G9;}Fd aJ(b.ea<ua))hJ(a)b.Gf=b.dV[i]|(b.ex[i]&b.bH[i]);Fd b.ea<ub)hJ(a)b.Gf=b.ex[i]^b.bH[i];aH Dk<bq>G9;}FO>EC Dl(eC*a,I b){G1=bq?bq:Gm Hj n=0;n<H9;HN)mx<bq>(hZ(a,n),h3(b[n],z),z);ws<bq>(a->os,a->lP,a->iM FA my<bq>(a->f4,z);FO>EC Dm(eC*a,I b){G1=bq?bq:Gm,a1=by(dZ(b[3],bc(a->oq)));b6*c=h3(b[0],z),*d=h3(b[1],z),*e=h3(b[2],z)FC f=0;f<=a1;f++){b6 g{};hJ(z)g|=d[i]&e[i];p(wr(g)){db*h=pA(z);hJ(z)h->gO[i]=d[i]&e[i];bR*j=eG<bR>(bs,16 FA j->v=2,j FR[0]=bc(f),j FR[1]=h,j JX f==a1)dA;p(!b[4]EF)bL(b[4],bc(f),my<bq>(d,z));p(!f)mx<bq>(He,c,z);mx<bq>(hZ(a,1),d,z);ws<bq>(f?a->lP:a->os,f?FI:a->lP,a->iM);d=a->f4;}o A;}
bm<ab bq>EC wt(N*f,I a){eC*b=(eC*)f->dl Fb->oq?Dm<bq>G9:Dl<bq>G9;FO>op m wu(N*f,I E8 wt<bq>(f,a Eu Dn(N*f,I E8 wt<0>(f,a)EP m wv(eC*a,ED b,Ht,e1 d){ax e=!wj()?Dn:a->iM==2?wu<2>:wu<0>;o x(Jq,ee,e,JF)EP m ww(cY*D6,FY){o wv(wq(I3,b),JJ c,{Eo aq m wx(cY*D6,FY){eC*d=wq(I3,b);d->oq=c;o wv(d,"search terrain start goal limit trail",5,{A Eo E f9 Do(m D6)Fw?f9(cR(F1)*Hx),ap):f9(0,u3(Ei);}E f9 Dp(f9 a,f9 b FH aJ(!ad(a.dV)&&!ad(b.dV)))o{a.ek+b.ek,ap};o{0,o4(a.ot(),b.ot())};Ho Dq(cR E2){FY=a%b;GO+(c>>63&b);}EC Dr(f9 D6 FH!aJ(!ad(a.dV)&&a0(b)&&t(b.T)>0))o vJ(a.ot(),b Ez aJ(P(a.ek>>64)==0))o bc(P(a.ek)%Hx)FA bc(t(a.ek)==a.ek?vK(a.ek,aO(FQ:Dq(a.ek,aO(FQ Eu pD,pE,pF,pG,pH;
V Ds(){uC({&pD,&pE,&pF,&pG,&pH});Q(aX,s4,x("append",2,139 D2(aM(R<U>D9 II Em HD D4(aX,Gy E0 D2(BN(R<U>D9 II Em HD ES ap Fx(aX E6 D2 l8 D9 D4(aX,Fs E0 D2 pg D9 Em D4(aX IG D2(BP(R<U>D9 II Em,a[2]HD D4(aX,nR,x("insert",3,111 D2(vy(R<U>D9 II,by(a[Ib,a[2]HD D4(aX,HU,134 D2(vz(R<U>D9 II HD D4(aX EM D2 pi D9 Em D4(aX,GB,115 D2 ma D9 Em,Hc]ES 0,ap Fx(aX,G7,2,129 D2 mb D9 Em D4(aX,lt,x("remove",2,109 D2(vA(R<U>D9 II Em HD D4(aX,GZ E0 D2 vB D9 Em D4(aX,cF,x("__iadd__" E0 D2 BR(R<U>D9 II Em D4(aX,G0 E0 D2 kv D9 Em D4(aX,GK E0 D2 kv D9 Em D4(aX,sy,x("__imul__" E0 D2 BS(R<U>D9 II Em D4(aX EE D2 vC D9 D4(aX Eg D2 vD D9 D4(aX,Ik "list",1,ee D2 gg D9 ES ap Fx(cn,GA,gM,ee D2 GQ,uz(R<H>D9,co)H5)D4(cn,Gy,gM,1 D2 GQ,(z8 D9 H5)HD D4(cn Eg D2 Ab D9 D4(cn,sz,x("__init_subclass__",1,oa D2(Bd D9 HD D4(cn EO D2 uV D9 D4(cn JR D2 C6 D9 D4(bs EO D2 uT D9 D4(bs,GA,2,ee D2 BO(R<H>D9,co)Em ES ap Fx(bs E6 D2 l8 D9 D4(bs,Fs E0 D2 pg D9 Em D4(bs EM D2 pi D9 Em D4(bs,GB,116 D2 ma D9 Em,Hc]ES 0,ap Fx(bs,G7,2,130 D2 mb D9 Em D4(bs,GZ E0 D2 vB D9 Em D4(bs,G0 E0 D2 kv D9 Em D4(bs,GK E0 D2 kv D9 Em D4(bs EE D2 vC D9 D4(bs Eg D2 vD D9 D4(bs,Ik "tuple",1,ee D2 l6 D9 ES ap Fx(ar EM D2 vT(FW D9 Gx Em D4(ar,GB,117 D2 mi(FW D9 Gx Em,Hc]ES IX Fx(ar,G7,4,131 D2 kA(FW D9 Gx Em,Hc]ES IX Fx(ar G4,122 D2 mj(FW D9 Gx Em,FM)ES A Gw Fx(ar Jz,125 D2 mk(FW D9 Gx Em D4(ar,nY,x("strip",2,113 D2 ml(FW D9 Gx Em ES A Fx(ar,nT,x("lstrip",2,120 D2 mm(FW D9 Gx Em ES A Fx(ar,Fs E0 D2 pn(FW D9 Gx Em D4(ar E6 D2 we(FW D9 Gx D4(ar EE D2 wf(FW D9 Gx D4(ar,GZ E0 D2 wg(FW D9 Gx Em D4(ar,G0 E0 D2 mw(FW D9 Gx Em D4(ar,GK E0 D2 mw(FW D9 Gx Em D4(ar EO D2 oP(FW D9 Gx D4(ar,nS,x("join" E0 D2 kE(FW D9 Gx Em D4(ar Eg D2 wi(FW D9 Gx D4(ar,Ik "str object encoding errors",3,ee D2 Bn D9 Em,a[2]ES aw(""),ap,ap Fx(bd,nO,x("decode self encoding errors",3,112 D2 vr(FW D9,bd),GH(a[1]Gx,GH(a[2]Gx ES aw("utf-8"),aw("strict")Fx(bd EM D2 vT(FW D9,bd)Em D4(bd,GB,118 D2 mi(FW D9,bd)Em,Hc]ES IX Fx(bd,G7,4,132 D2 kA(FW D9,bd)Em,Hc]ES IX Fx(bd G4,123 D2 mj(FW D9,bd)Em,FM)ES A Gw Fx(bd Jz,126 D2 mk(FW D9,bd)Em D4(bd,nY,x("strip",2,114 D2 ml(FW D9,bd)Em ES A Fx(bd,nT,x("lstrip",2,121 D2 mm(FW D9,bd)Em ES A Fx(bd,Fs E0 D2 pn(FW D9,bd)Em D4(bd E6 D2 we(FW D9,bd)D4(bd EE D2 wf(FW D9,bd)D4(bd,GZ E0 D2 wg(FW D9,bd)Em D4(bd,G0 E0 D2 mw(FW D9,bd)Em D4(bd,GK E0 D2 mw(FW D9,bd)Em D4(bd EO D2 oP(FW D9,bd)D4(bd,nS,x("join" E0 D2 kE(FW D9,bd)Em D4(bd Eg D2 wi(FW D9,bd)D4(co GJ D2 z9(R<H>D9,co)D4(co Eg D2 Aa(R<H>D9,co)D4(uc Eg D2 Ac D9 D4(ud Eg D2 Ad D9 D4(el,s6,x("bit_length",1,108 D2 fH D9 D4(el Eg D2 pk D9 D4(el,Ik "int x / base",2,ee D2 i7 D9 Em ES 0,ap Fx(ue Eg D2 pk D9 D4(iN Eg D2 pk D9 D4(fC GJ D2 ux(R<N>D9,fC)D4(fD GJ D2 Ae(R<dW>D9,fD)D4(fD E5 D2 Af(R<dW>D9,fD)Em,FM)D4(fD EO D2 Ag(R<dW>D9,fD)D4(eD,GA,gM,ee D2 GQ,lX(R<H>D9,co)H5)D4(eD,bP,x("__init__ self *args",hA,1 D2(At(R<dx>D9,eD),cA(a[Ib HD D4(eD JR D2 AI(R<dx>D9,eD)D4(eD Eg D2 AJ(R<dx>D9,eD)D4(dN EE D2 AR D9 D4(dN Jy D2 AT D9 D4(bC EE D2 Bf(H4>D9,bC)D4(bC IG D2(gX(H4>D9,bC)Em,a[2]HD D4(bC,td,x("get",3,133 D2 kt(H4>D9,bC)Em,a[2]ES A Fx(bC,Fs E0 D2 o7(H4>D9,bC)Em D4(bC EM D2 vi(H4>D9,bC)Em D4(bC E6 D2 Bg(H4>D9,bC)D4(bC,HU,135 D2(vj(H4>D9,bC)HD D4(bC,Gy,gM,1 D2 GQ,(o8(H4>D9,bC)H5)HD D4(bC,eX,x("__ior__" E0 D2 vm(H4>D9,bC)Em D4(bC,jD,x("__or__" E0 D2 vn D9 Em D4(bC,nq,x("__ror__" E0 D2 Bi D9 Em D4(bC E5 D2 Bj(H4>D9,bC)Em,FM)D4(bC Eg D2 Bk(H4>D9,bC)D4(bC,Ik "dict",gM,ee D2 m(vl(a)D4(eF,nU,x("read" E0 D2 BA(I9>D9,eF)Em ES(-1)Fx(eF,nZ,x("write" E0 D2 BC(I9>D9,eF)Em D4(eF,lq,x("flush",1,1 D2(BD(I9>D9,eF)HD D4(hM,nl,x("__enter__",1,1 D2 BE D9 D4(hM,lc,x("__exit__",gM,1 D2 GQ,(BF D9 H5)HD D4(hM,lq,x("flush",1,1 D2(C2 D9 HD D4(hM EE D2 C3 D9 D4(hM Jy D2 C4 D9 D4(em,GA,gM,ee D2 GQ,vP(R<H>D9,co)H5)D4(em,lw,x("seed",2,128 D2(pp(R<eg>D9,em)Em HD ES A Fx(em,jQ,x("random",1,124 D2 vQ(R<eg>D9,em)D4(em,Ik "Random",1,ee D2 Cq D9 ES A Fx(cC,lA,x("union self *others",hA,119 D2 pt(Gn>D9,cC),cA(a[Ib D4(cC,jD,x("__or__" E0 D2 Cz(Gn>D9,cC)Em D4(cC,la,x("__and__" E0 D2 CD(Gn>D9,cC)Em D4(cC,sG,x("__sub__" E0 D2 CG(Gn>D9,cC)Em D4(cC,ld,x("__xor__" E0 D2 CJ(Gn>D9,cC)Em D4(cC E6 D2 CN(Gn>D9,cC)D4(cC EE D2 CO(Gn>D9,cC)D4(cC Eg D2 CP(Gn>D9,cC)D4(cC E5 D2 v9(Gn>D9,cC)Em,FM)D4(ce,eX,x("__ior__" E0 D2 CA(Gn>D9,ce)Em D4(ce,il,x("__iand__" E0 D2 CE(Gn>D9,ce)Em D4(ce,nn,x("__isub__" E0 D2 CH(Gn>D9,ce)Em D4(ce,no,x("__ixor__" E0 D2 CK(Gn>D9,ce)Em D4(ce,nL,x("add" E0 D2(ps(Gn>D9,ce)Em HD D4(ce,HU,136 D2(kC(Gn>D9,ce)HD D4(ce,Gy E0 D2(v4(Gn>D9,ce)Em HD ES ap Fx(ce EM D2 CM(Gn>D9,ce)Em D4(ce,lt,x("remove",2,110 D2(v7(Gn>D9,ce)Em HD D4(ce,Ik "set",1,ee D2 v5 D9 ES ap Fx(dY,hq,x("start",1,hz D2 CQ(R<da>D9,dY)D4(dY E5 D2 CR(R<da>D9,dY)Em,FM)D4(dY Eg D2 CS(R<da>D9,dY)D4(dY EO D2 CT(R<da>D9,dY)D4(dn,s7,x("buffer",1,hz D2 Bx(I9>D9,dn)D4(dn,nU,x("read" E0 D2 Bz(I9>D9,dn)Em ES(-1)Fx(dn,nZ,x("write" E0 D2 wc(I9>D9,dn),GH(a[1]Gx D4(hN E5 D2 Dh(R<db>D9,hN)Em,FM)D4(hN EO D2 Di(R<db>D9,hN)D4(cK,hr,x("target",1,oa D2 Dd(R<H>D9,co)D4(cK,jP,x("pack",2,127 D2 wo(Ja>D9,cK)Em D4(cK,iu,x("unpack self packed" E0 D2 Df(Ja>D9,cK)Em D4(cK,fs,x(FX,107 D2 pB(Ja>D9,cK)Em,FM)D4(cK,hs,x(FN,1 D2 Dg(Ja>D9,cK)Em,FM)D4(cK,tc,x(JJ 3,137 D2 ww(Ja>D9,cK)Em,FM)D4(cK,tr,x("search",3,138 D2 wx(Ja>D9,cK)Em,FM)D4(cK,Ik "VectorUnit",1,ee D2 wn D9);}));gR(&oA),oA=CZ();gR(&iS),iS=C0();gR(&lT),lT=C1();Q(oz HB D2(A1(R<cW>D9,oz)HD D4(eF HB D2(pc(I9>D9,eF)HD D4(eF,nV,x("readline" E0 D2 BB(I9>D9,eF)Em ES(-1)Fx(em,lr,x("getrandbits" E0 D2 Cr(R<eg>D9,em),by(a[Ib D4(dn HB D2(pc(I9>D9,dn)HD D4(dn,nV,x("readline" E0 D2 wd(I9>D9,dn),by(a[Ib ES(-1)}));pD=Gk{aw("words"),aw("negative")});pE=Gk{4,16,7,3,1});pF=Dc();pG=Bb();pH=Gk{Eo
an pI JY i9 JY pJ JY pK JY pL JY d0 JY ja JY jb JY jc JY jd JY je JY jf JY jg JY pM JY gk JY pN;Ft Dt=0;Ft wy=4;Ft Du=8;J6 pO=0.55;J6 pP=0.22;Ft D0=A;Ft jh=(-1);Ft Dv=2;Ft Dw=12;J6 Dx=1.85;Ft mA=7;Ft wz=8;Ft Dy=30;Ft Dz=15;Ft DA=20;Ft DB=15;Ft DC=2;J6 DD=0.9;J6 DE=0.25;Ft DF=50;Ft DG=256;J6 DH=0.0005;Ft DI=12;Ft DJ=4096;Ft DK=100;Ft DL=1;aj wA;U*kF,*mB,*mC,*kG,*pQ;m pR,pS,pT,pU,wB,pV=ap,pW,pX,mD,fg,pY,pZ,p0,p1,p2,p3,p4,p5,mE,kH,p6=ap,g6,mF,mG,kI,mH,eN JY pI:cW Hn,er;JI};
an i9{m h4,ji;EX pJ:cW Hn,aD,g7;JI EX pK:cW Hn,ba;JI EX pL:cW Hn,fh;JI EX d0{m bD;EX ja{m r,cq;EX jb{m es,h5,wC;EX jc{m es;EX jd{m aT,kJ;d0*aF;EX je{m aT,kJ;d0*aF;EX jf{m r;EX jg{m cq;EX pM:cW Hn,eO;jf*aF;JI EX gk{aQ*mI;EX pN:cW Hn,wD;gk*aF;JI};m wE();m wF();m wG();m dC(m cq);m wH(D5 Ii bu,m dd);m wI(D5 Ii ba,m gl);m wJ(D5 Ii bT,m eP,m gl);m wK(D5 ba,m bT,m Ii wL,m fK);m wM(D5 Fc,m cD);m wN(D5 gm,m Fc,m c1);m wO(D5 am,m Fc);m wP(D5 am,m Fc,m g8);
m wQ(D5 gn,m Fc);m wR(D5 am);m wS(D5 FF;m wT(D5 FF;m wU(D5 FF;m wV(D5 FF;m wW();m wX(m h6,m dD Gr;m wY(D5 Jd;U*wZ(D5 Iy w0(D5 Iy p7(D5 Gh;m p8(D5 bf,m b8);m p9(D5 bu,m bT);m qa(D5 Fc);m qb(D5 Fc);m qc(D5 Fc);m qd(D5 eP);m qe(D5 am,m bf);m qf(D5 bG);m w1(m bv Gr;m w2(m jj);m w3();m w4(J9;m w5();ae*w6(m cQ);m w7(D5 Jd;m qg(D5 Iy qh(D5 Gh;
m eQ(m bG,m w8);m w9(m W);m xa(m h4,m ji);m xb(Gz,m DM);m mK();aj xd(i9*FZ xe);IU);m xg(m W);aj mL();O qi(D5 eR);m qj(D5 aS,m b8);m qk(Ha;m xh(Ha;m ql(D5 am);m xi(D5 FF;m xj(ae*fi,m xk);m xl(m W);m qm(D5 d1,m xm);m qn(D5 b8);aj xn();m xo(m W);m qo(D5 xp,IT;m qq(D5 fL,Jn;m qr(D5 cP,m d1);m qs(D5 mM,m kL);m xr(D5 bD);m xs(D5 d2);m xt(D5 Gh;m xu(D5 d2);m xv(D5 Gh;
m xw(m jl,J9;m qt(D5 bD);m Kl);m qu(D5 fj,Iq;m qv(D5 dv,m xA);m qw(D5 dD,Iq;m qx(D5 bv);ae*xB(Ha;m xC(m jm,m kM);m qy(D5 xD);m qz(D5 Iy qA(D5 Iy qB(D5 Gg;m qC(D5 es);m qD(D5 am);m qE(D5 Iy qF(D5 Gg;m qG(D5 es);m qH(D5 fM,m qI);m xE(Ha;m xF(D5 F2);m qJ(D5 Iy qK(D5 Gg;m qL(D5 es);m qM(D5 dE,m fO);m qN(D5 b1);m qO(D5 Jg;m qP(D5 cE);m qQ(D5 bu,m kN,m fj);
m qR(D5 er,m xG,m xH);m qS(D5 bf);m qT(D5 ba);m qU(D5 ba,m Jg;m xI(d0*FZ aT);m xJ(d0*FZ aT);m xK(d0*FZ aS,m Ii a4,Iq;U*xL(J9;m xM(jd*FZ a4);m xN(je*FZ b0);m qV(D5 xO,m DN);m qW(D5 h5,m Gg;m qX(D5 dw);m qY(D5 bD,m aT);m qZ(D5 a4);m mN(m cq);m xP(jb*FZ F2,m q0);m xQ(ja*FZ h8);m xR(jc*FZ gp,m Iy xS(jf*FZ W);m kO(D5 dw,IV;m xW(D5 de);m xX(D5 de);m xY(D5 de);m xZ(Ha;m x0(D5 dF);m x1(D5 dF);m x2(D5 de);
m x3(Ha;O x4(D5 b1);m q1(D5 de);m q2(Ha;m q3(Ha;m q4(D5 a4,Iq;m q5(D5 x5);m q6(D5 a4);m x6(jg*FZ x7,m W);U*q7(m Ii eS,m eT);m q8(Fy;m x8(Fy;m q9(D5 aY);m ra(D5 aY);m rb(D5 b0);m mO(Fy;m mP(Fy;U*rc(U*h9);m mQ(D5 aY,m hb);m mR(D5 GY;m x9(gk*FZ W);m ya(gk*FZ kQ);m rd(D5 GY;EC mS(K q,ah<2> u){D8 77)o p9 ET,D7]D3 Ek[1]Eo
#define mS(L,...) ({K q=au(L,sQ);mS(q,{__VA_ARGS__});})
EC re(K q,ah<4> u){GT{D7]Ek[2]Ek[3]Eo
#define re(L,...) ({K q=au(L,nE);re(q,{__VA_ARGS__});})
EC ia(K q,ah<2> u){GT{D7]Eo
#define ia(L,...) ({K q=au(L,nM);ia(q,{__VA_ARGS__});})
EC rf(K q,ah<5> u){GT{D7]Ek[2]Ek[3]Ek[4]Eo
#define rf(L,...) ({K q=au(L,gA);rf(q,{__VA_ARGS__});})
EC kR(K q,ah<1> u){D8 72)o qS(Ef D3 Eo
#define kR(L,...) ({K q=au(L,to);kR(q,{__VA_ARGS__});})
EC rg(K q,ah<4> u){GT{D7]Ek[2]Ek[3]Eo
#define rg(L,...) ({K q=au(L,sH);rg(q,{__VA_ARGS__});})
EC rh(K q,ah<5> u){GT{D7]Ek[2]Ek[3]Ek[4]Eo
#define rh(L,...) ({K q=au(L,s2);rh(q,{__VA_ARGS__});})
EC gr(K q,ah<2> u){D8 74)o p8 ET,D7]D3 Ek[1]Eo
#define gr(L,...) ({K q=au(L,s5);gr(q,{__VA_ARGS__});})
EC mT(K q,ah<3> u){D8 71)o qR ET,D7]Ek[2]D3 Ek[1]Ek[2]Eo
#define mT(L,...) ({K q=au(L,tm);mT(q,{__VA_ARGS__});})
EC ri(K q,ah<5> u){GT{D7]Ek[2]Ek[3]Ek[4]Eo
#define ri(L,...) ({K q=au(L,nF);ri(q,{__VA_ARGS__});})
EC rj(K q,ah<4> u){GT{D7]Ek[2]Ek[3]Eo
#define rj(L,...) ({K q=au(L,nJ);rj(q,{__VA_ARGS__});})
EC gs(K q,ah<2> u){D8 107)o pB(Ja>ET,cK)Ek[0],by(u.n[Ib);D8 26)o p7 ET,D7]);D8 19)o qh ET,D7]D3 Ek[1]Eo
#define gs(L,...) ({K q=au(L,fs);gs(q,{__VA_ARGS__});})
EC rk(K q,ah<2> u){D8 87)o qa ET,D7]D3 Ek[1]Eo
#define rk(L,...) ({K q=au(L,sS);rk(q,{__VA_ARGS__});})
EC rl(K q,ah<2> u){D8 89)o qc ET,D7]D3 Ek[1]Eo
#define rl(L,...) ({K q=au(L,s1);rl(q,{__VA_ARGS__});})
EC mU(K q,ah<2> u){D8 88)o qb ET,D7]D3 Ek[1]Eo
#define mU(L,...) ({K q=au(L,sU);mU(q,{__VA_ARGS__});})
EC mV(K q,ah<2> u){D8 92)o qe ET,D7]D3 Ek[1]Eo
#define mV(L,...) ({K q=au(L,s0);mV(q,{__VA_ARGS__});})
EC rm(K q,ah<4> u){GT{D7]Ek[2]Ek[3]Eo
#define rm(L,...) ({K q=au(L,sV);rm(q,{__VA_ARGS__});})
EC eU(K q,ah<0> u){D8 108)o fH ET)Eq,{Eo
#define eU(L,...) ({K q=au(L,s6);eU(q,{__VA_ARGS__});})
EC hc(K q,ah<4> u){GT{D7]Ek[2]Ek[3]Eo
#define hc(L,...) ({K q=au(L,sL);hc(q,{__VA_ARGS__});})
EC rn(K q,ah<3> u){GT{D7]Ek[2]Eo
#define rn(L,...) ({K q=au(L,sK);rn(q,{__VA_ARGS__});})
EC ro(K q,ah<1> u){D8 67)o qN(Ef D3 Eo
#define ro(L,...) ({K q=au(L,ta);ro(q,{__VA_ARGS__});})
EC mW(K q,ah<1> u){D8 109)o(vA(R<U>ET II Ek[0]HD);D8 110)o(v7(Gn>ET,ce)Ek[0]HD);D8 69)o qP(Ef D3 Eo
#define mW(L,...) ({K q=au(L,lt);mW(q,{__VA_ARGS__});})
EC mX(K q,ah<2> u){D8 111)o(vy(R<U>ET II,by(u.n[0])Ek[1]HD);D8 68)o qO ET,D7]D3 Ek[1]Eo
#define mX(L,...) ({K q=au(L,nR);mX(q,{__VA_ARGS__});})
EC mY(K q,ah<3> u){GT{D7]Ek[2]Eo
#define mY(L,...) ({K q=au(L,sT);mY(q,{__VA_ARGS__});})
EC rp(K q,ah<3> u){GT{D7]Ek[2]Eo
#define rp(L,...) ({K q=au(L,dk);rp(q,{__VA_ARGS__});})
EC kS(K q,ah<1> u){GT{u.n[0]Eo
#define kS(L,...) ({K q=au(L,sY);kS(q,{__VA_ARGS__});})
EC jn(K q,ah<3> u){D8 81)o qU ET,D7]Ek[2]D3 Ek[1]Ek[2]Eo
#define jn(L,...) ({K q=au(L,ts);jn(q,{__VA_ARGS__});})
EC kT(K q,ah<1> u){D8 91)o qd(Ef D3 Eo
#define kT(L,...) ({K q=au(L,sP);kT(q,{__VA_ARGS__});})
EC rq(K q,ah<3> u){GT{D7]Ek[2]Eo
#define rq(L,...) ({K q=au(L,tn);rq(q,{__VA_ARGS__});})
EC jo(K q,ah<3> u){GT{D7]Ek[2]Eo
#define jo(L,...) ({K q=au(L,s8);jo(q,{__VA_ARGS__});})
EC kU(K q,ah<1> u){D8 103)o qf(Ef D3 Eo
#define kU(L,...) ({K q=au(L,sI);kU(q,{__VA_ARGS__});})
EC mZ(K q,ah<0> u){GT{Eo
#define mZ(L,...) ({K q=au(L,nU);mZ(q,{__VA_ARGS__});})
EC rr(K q,ah<1> u){D8 112)o vr(FW ET,bd)IN,GH(u.n[0]Gx)Eq,I({aw("errors")Ek[0]},1 Hr
#define rr(L,...) ({K q=au(L,nO);rr(q,{__VA_ARGS__});})
EC rs(K q,ah<0> u){D8 113)o ml(FW ET Gx,A);D8 114)o ml(FW ET,bd HD)Eq,{Eo
#define rs(L,...) ({K q=au(L,nY);rs(q,{__VA_ARGS__});})
EC rt(K q,ah<2> u){D8 7)o qs ET,D7]D3 Ek[1]Eo
#define rt(L,...) ({K q=cM(L);cN(q,rt(q,{__VA_ARGS__}));})
EC ru(K q,ah<2> u){D8 73)o qv ET,D7])Eq,I({u.n[0],aw("cached")Ek[1]},1 Hr
#define ru(L,...) ({K q=cM(L);cN(q,ru(q,{__VA_ARGS__}));})
EC rv(K q,ah<2> u){D8 82)o qw ET,D7]D3 Ek[1]Eo
#define rv(L,...) ({K q=cM(L);cN(q,rv(q,{__VA_ARGS__}));})
EC rw(K q,ah<2> u){D8 115)o ma ET,D7],ap);D8 116)o ma ET,D7],ap);D8 117)o mi(FW ET Gx,D7],A);D8 118)o mi(FW ET,bd),D7],A D3 Ek[1]Eo
#define rw(L,...) ({K q=au(L,hp);rw(q,{__VA_ARGS__});})
EC jp(K q,ah<1> u){D8 12)o qg(Ef D3 Eo
#define jp(L,...) ({K q=au(L,s9);jp(q,{__VA_ARGS__});})
EC rx(K q,ah<2> u){D8 119)o pt(Gn>ET,cC),bA({D7]})D3 Ek[1]Eo
#define rx(L,...) ({K q=au(L,lA);rx(q,{__VA_ARGS__});})
EC ry(K q,ah<1> u){D8 97)o qx(Ef D3 Eo
#define ry(L,...) ({K q=cM(L);cN(q,ry(q,{__VA_ARGS__}));})
EC rz(K q,ah<0> u){D8 83)o qk ET)Eq,{Eo
#define rz(L,...) ({K q=au(L,d7);rz(q,{__VA_ARGS__});})
EC rA(K q,ah<1> u){D8 120)o mm(FW ET Gx Ek[0]);D8 121)o mm(FW ET,bd)Ek[0]D3 Eo
#define rA(L,...) ({K q=au(L,nT);rA(q,{__VA_ARGS__});})
EC m0(K q,ah<0> u){D8 122)o mj(FW ET Gx,A Gw);D8 123)o mj(FW ET,bd HD Gw)Eq,{Eo
#define m0(L,...) ({K q=au(L,nX);m0(q,{__VA_ARGS__});})
EC rB(K q,ah<2> u){D8 65)o qu ET,D7]D3 Ek[1]Eo
#define rB(L,...) ({K q=cM(L);cN(q,rB(q,{__VA_ARGS__}));})
EC rC(K q,ah<1> u){D8 54)o qt(Ef D3 Eo
#define rC(L,...) ({K q=cM(L);cN(q,rC(q,{__VA_ARGS__}));})
EC kV(K q,ah<0> u){D8 124)o vQ(R<eg>ET,em))Eq,{Eo
#define kV(L,...) ({K q=au(L,jQ);kV(q,{__VA_ARGS__});})
EC rD(K q,ah<5> u){D8 3)o qq ET,D7]Ek[2]Ek[3]Ek[4]D3 Ek[1]Ek[2]Ek[3]Ek[4]Eo
#define rD(L,...) ({K q=cM(L);cN(q,rD(q,{__VA_ARGS__}));})
EC rE(K q,ah<2> u){D8 5)o qr ET,D7]D3 Ek[1]Eo
#define rE(L,...) ({K q=cM(L);cN(q,rE(q,{__VA_ARGS__}));})
EC rF(K q,ah<1> u){D8 6)o qi(Ef D3 Eo
#define rF(L,...) ({K q=au(L,ti);rF(q,{__VA_ARGS__});})
EC rG(K q,ah<2> u){D8 4)o qm ET,D7]D3 Ek[1]Eo
#define rG(L,...) ({K q=au(L,tq);rG(q,{__VA_ARGS__});})
EC rH(K q,ah<5> u){D8 2)o qo ET,D7]Ek[2]Ek[3]Ek[4]D3 Ek[1]Ek[2]Ek[3]Ek[4]Eo
#define rH(L,...) ({K q=cM(L);cN(q,rH(q,{__VA_ARGS__}));})
EC rI(K q,ah<1> u){D8 13)o qn(Ef D3 Eo
#define rI(L,...) ({K q=au(L,tj);rI(q,{__VA_ARGS__});})
EC rJ(K q,ah<1> u){D8 86)o ql(Ef D3 Eo
#define rJ(L,...) ({K q=au(L,lu);rJ(q,{__VA_ARGS__});})
EC rK(K q,ah<0> u){GT{Eo
#define rK(L,...) ({K q=au(L,nH);rK(q,{__VA_ARGS__});})
EC rL(K q,ah<1> u){D8 125)o mk(FW ET Gx Ek[0]);D8 126)o mk(FW ET,bd)Ek[0]D3 Eo
#define rL(L,...) ({K q=au(L,nW);rL(q,{__VA_ARGS__});})
EC rM(K q,ah<1> u){D8 104)o qy(Ef D3 Eo
#define rM(L,...) ({K q=cM(L);cN(q,rM(q,{__VA_ARGS__}));})
EC rN(K q,ah<1> u){D8 23)o qD(Ef D3 Eo
#define rN(L,...) ({K q=au(L,sX);rN(q,{__VA_ARGS__});})
EC m1(K q,ah<1> u){D8 22)o qC(Ef);D8 29)o qG(Ef);D8 57)o qL(Ef D3 Eo
#define m1(L,...) ({K q=au(L,lp);m1(q,{__VA_ARGS__});})
EC m2(K q,ah<2> u){D8 21)o qB ET,D7]);D8 28)o qF ET,D7]);D8 56)o qK ET,D7]D3 Ek[1]Eo
#define m2(L,...) ({K q=au(L,lo);m2(q,{__VA_ARGS__});})
EC rO(K q,ah<1> u){D8 30)o qH(Ef,100000 D3 Eo
#define rO(L,...) ({K q=cM(L);cN(q,rO(q,{__VA_ARGS__}));})
EC ib(K q,ah<1> u){D8 127)o wo(Ja>ET,cK)Ek[0]);D8 17)o qA(Ef);D8 24)o qE(Ef);D8 55)o qJ(Ef D3 Eo
#define ib(L,...) ({K q=au(L,jP);ib(q,{__VA_ARGS__});})
EC rP(K q,ah<2> u){D8 14)o qj ET,D7]D3 Ek[1]Eo
#define rP(L,...) ({K q=au(L,lx);rP(q,{__VA_ARGS__});})
EC kW(K q,ah<1> u){D8 15)o qz(Ef D3 Eo
#define kW(L,...) ({K q=au(L,th);kW(q,{__VA_ARGS__});})
EC rQ(K q,ah<3> u){D8 70)o qQ ET,D7]Ek[2]D3 Ek[1]Ek[2]Eo
#define rQ(L,...) ({K q=cM(L);cN(q,rQ(q,{__VA_ARGS__}));})
EC kX(K q,ah<1> u){D8 80)o qT(Ef D3 Eo
#define kX(L,...) ({K q=cM(L);cN(q,kX(q,{__VA_ARGS__}));})
EC rR(K q,ah<2> u){D8 66)o qM ET,D7]D3 Ek[1]Eo
#define rR(L,...) ({K q=cM(L);cN(q,rR(q,{__VA_ARGS__}));})
EC rS(K q,ah<1> u){D8 128)o(pp(R<eg>ET,em)Ek[0]HD);D8 105)o qV(Ef,2 D3 Eo
#define rS(L,...) ({K q=au(L,lw);rS(q,{__VA_ARGS__});})
EC rT(K q,ah<1> u){D8 129)o mb(Ef);D8 130)o mb(Ef);D8 131)o kA(FW ET Gx Ek[0],IX);D8 132)o kA(FW ET,bd)Ek[0],IX D3 Eo
#define rT(L,...) ({K q=au(L,bM);rT(q,{__VA_ARGS__});})
EC rU(K q,ah<1> u){D8 133)o kt(H4>ET,bC)Ek[0],A D3 Eo
#define rU(L,...) ({K q=au(L,td);rU(q,{__VA_ARGS__});})
EC rV(K q,ah<0> u){D8 134)o(vz(R<U>ET II HD);D8 135)o(vj(H4>ET,bC)HD);D8 136)o(kC(Gn>ET,ce)HD)Eq,{Eo
#define rV(L,...) ({K q=au(L,lm);rV(q,{__VA_ARGS__});})
EC rW(K q,ah<4> u){GT{D7]Ek[2]Ek[3]Eo
#define rW(L,...) ({K q=au(L,gA);rW(q,{__VA_ARGS__});})
EC m3(K q,ah<3> u){D8 43)o qW ET,D7]Ek[2]D3 Ek[1]Ek[2]Eo
#define m3(L,...) ({K q=cM(L);cN(q,m3(q,{__VA_ARGS__}));})
EC m4(K q,ah<1> u){D8 45)o qX(Ef D3 Eo
#define m4(L,...) ({K q=cM(L);cN(q,m4(q,{__VA_ARGS__}));})
EC m5(K q,ah<0> u){D8 46)o q2 ET)Eq,{Eo
#define m5(L,...) ({K q=au(L,tk);m5(q,{__VA_ARGS__});})
EC rX(K q,ah<2> u){D8 137)o ww(Ja>ET,cK)Ek[0],by(u.n[Ib D3 Ek[1]Eo
#define rX(L,...) ({K q=au(L,tc);rX(q,{__VA_ARGS__});})
EC rY(K q,ah<2> u){D8 138)o wx(Ja>ET,cK)Ek[0],by(u.n[Ib D3 Ek[1]Eo
#define rY(L,...) ({K q=au(L,tr);rY(q,{__VA_ARGS__});})
EC kY(K q,ah<2> u){D8 59)o qY ET,D7]D3 Ek[1]Eo
#define kY(L,...) ({K q=cM(L);cN(q,kY(q,{__VA_ARGS__}));})
EC rZ(K q,ah<2> u){D8 62)o q4 ET,D7]D3 Ek[1]Eo
#define rZ(L,...) ({K q=au(L,tv);rZ(q,{__VA_ARGS__});})
EC r0(K q,ah<1> u){D8 60)o qZ(Ef D3 Eo
#define r0(L,...) ({K q=au(L,jS);r0(q,{__VA_ARGS__});})
EC r1(K q,ah<1> u){D8 61)o rb(Ef D3 Eo
#define r1(L,...) ({K q=au(L,tu);r1(q,{__VA_ARGS__});})
EC m6(K q,ah<3> u){D8 33)o kO ET,D7]Ek[2],Gk{}),0 D3 Ek[1]Ek[2]Eo
#define m6(L,...) ({K q=cM(L);cN(q,m6(q,{__VA_ARGS__}));})
EC gt(K q,ah<1> u){D8 44)o q1(Ef D3 Eo
#define gt(L,...) ({K q=au(L,tg);gt(q,{__VA_ARGS__});})
EC r2(K q,ah<0> u){D8 47)o q3 ET)Eq,{Eo
#define r2(L,...) ({K q=au(L,sW);r2(q,{__VA_ARGS__});})
EC kZ(K q,ah<1> u){D8 139)o(aM(R<U>ET II Ek[0]HD D3 Eo
#define kZ(L,...) ({K q=au(L,s4);kZ(q,{__VA_ARGS__});})
EC jq(K q,ah<1> u){D8 63)o q5(Ef D3 Eo
#define jq(L,...) ({K q=au(L,sJ);jq(q,{__VA_ARGS__});})
EC r3(K q,ah<1> u){D8 64)o q6(Ef D3 Eo
#define r3(L,...) ({K q=au(L,sZ);r3(q,{__VA_ARGS__});})
EC jr(K q,ah<5> u){D8 33)o kO ET,D7]Ek[2],Gk{u.n[3]Ek[4]}),0 D3 Ek[1]Ek[2]Ek[3]Ek[4]Eo
#define jr(L,...) ({K q=cM(L);cN(q,jr(q,{__VA_ARGS__}));})
EC m7(K q,ah<5> u){D8 33)o kO ET,D7]Ek[2],Gk{u.n[3]})Ek[4])Eq,I({D7]Ek[2]Ek[3],aw("count")Ek[4]},1 Hr
#define m7(L,...) ({K q=cM(L);cN(q,m7(q,{__VA_ARGS__}));})
EC r4(K q,ah<1> u){D8 48)o q9(Ef D3 Eo
#define r4(L,...) ({K q=au(L,sO);r4(q,{__VA_ARGS__});})
EC k0(K q,ah<1> u){D8 52)o ra(Ef D3 Eo
#define k0(L,...) ({K q=au(L,nG);k0(q,{__VA_ARGS__});})
EC r5(K q,ah<3> u){D8 49)o mQ(Ef,Gk{u.n[1]Ek[2]})D3 Ek[1]Ek[2]Eo
#define r5(L,...) ({K q=au(L,nC);r5(q,{__VA_ARGS__});})
EC r6(K q,ah<4> u){D8 50)o mR ET,D7],Gk{u.n[2]Ek[3]})D3 Ek[1]Ek[2]Ek[3]Eo
#define r6(L,...) ({K q=au(L,nt);r6(q,{__VA_ARGS__});})
EC r7(K q,ah<2> u){D8 49)o mQ(Ef,Gk{u.n[1]})D3 Ek[1]Eo
#define r7(L,...) ({K q=au(L,nC);r7(q,{__VA_ARGS__});})
EC m8(K q,ah<3> u){D8 50)o mR ET,D7],Gk{u.n[2]})D3 Ek[1]Ek[2]Eo
#define m8(L,...) ({K q=au(L,nt);m8(q,{__VA_ARGS__});})
EC m9(K q,ah<3> u){D8 51)o rd ET,D7]Ek[2]D3 Ek[1]Ek[2]Eo
#define m9(L,...) ({K q=au(L,sN);m9(q,{__VA_ARGS__});})
#define af(a,b) ({ax bO=a;af(bO,b);})
#define dZ(a,b) ({ax bO=a;dZ(bO,b);})
#define bU(a,b) ({ax bO=a;bU(bO,b);})
#define a9(a,b) ({ax bO=a;a9(bO,b);})
#define a8(a,b) ({ax bO=a;a8(bO,b);})
#define bL(a,i,bW) ({ax cz=bW;ax lK=a;bL(lK,i,cz);})
#define a6(a,b) ({ax bO=a;a6(bO,b);})
#define Z(a,b) ({ax bO=a;Z(bO,b);})
#define dz(a,b) ({ax bO=a;dz(bO,b);})
#define i4(a,b) ({ax bO=a;i4(bO,b);})
#define ff(a,b) ({ax bO=a;ff(bO,b);})
#define eo(a,b) ({ax bO=a;eo(bO,b);})
#define ck(a,b) ({ax bO=a;ck(bO,b);})
#define ky(a,b) ({ax bO=a;ky(bO,b);})
m wF(){g6=Fp "random.Random",{m(&em)},{nQ},1));B(g6,nQ,A);B(g6,bP,Eh "__init__ self x",2,104,ac(qy(a[0],a[1])),0,{A}Jl B(g6,lw,Eh "seed self a version",3,105,ac(qV(a[0],a[1],a[2])),0,{A,2})Et g6));p3=g6;o A;}m wG(){m dR;dR=Fp "_records.NamedTuple",{m(&bs)}GI 0))JA,dj,Eh "__repr__ self",1,106,ac(xB(a[0])))Et dR));pR=dR;o A Il*xB(Ha{o Cu(r,Ff,sM),r Eu qy(D5 xD){rS(r,xD);o A;}m qV(D5 xO,m DN){bK(o0(g6,r,lw))({xO}Ed,nQ,A FA A;}m rd(D5 GY{m yb,aK;O ic;Ea(600078);yb=(aK=af(s(r,hl),s(aY,cs)),dP(aK,af(s(r,hl),s(kP,cs)),bY Ee(600079)En(aK=(ic=ky(s(aY,gG),hb),(aP(ic)?dP GN,1,bY):m(ic))),(aP(aK)?yb:aK Jl
}m ya(gk*FZ kQ){Ea(600093)En o7(aF->mI,af(kQ,1))Eu x9(gk*aF,FL<pN>E7 pN*)J;ax aF=X->aF;EG(600092)Ey 600092)){X->wD=X->Fm(600092);GR kt(aF->mI,X->wD,0)EH=W;Jh;o X;}m mR(D5 GY{m r8,W,aD;Ea(600073);r8=m9(r,kP,aY,hb);n(600074);W=Ff,fX);aD=Ih,cs);bL(W,aD,a8<nn>(af(W,aD),r8))En r8 Eu mQ(D5 aY,m hb){m r9,hd;Ea(600068 Ep(Ih,gF));r9=Fn;hd=EU}n(600069)En(aP(m9(r,aY,hd,hb))?Gk{hd,r9}):Gk{r9,hd})Hr U*rc(U*h9)Hn,fO,df,js,id,b1;EI(gk)))gk;Ea(600090);X->mI=hW({});n(600091)EV(h9);aR.E1(600091)){W=Fm(600091);{ax aW=cL<7>(W);fO=EU df=aW.n[2];js=aW.n[3];id=aW.n[5];b1=aW.n[6];}
n(600092);gX(X->mI,fO,Z(1,o3({x9(X,ef(be({df,js,id,b1})))}))Fu(600093)En pw(h9,Eh "<lambda> gate" JS,ac(ya((gk*)f->dl,a[0])),X)),Ia Eu mP(Fy Hn,dS,c2;Ea(900101)EV(b9);aR.E1(900101)){W=Fm(900101 Ep(W);dS=Fn;c2=EU}n(900102);a4=Hz(a4,a9(du(a4,dS),c2));}Is(a4 Eu mO(Fy Hn,dS,c2;Ea(900094)EV(b9);aR.E1(900094)){W=Fm(900094 Ep(W);dS=Fn;c2=EU}n(900095);a4=Hz(a4,cp(a9(a4,c2),dS Hr Is(a4 Eu rb(D5 b0){m b9,dS,c2,aS;Ea(900053);jq(r,b0);aS=0;n(900055);y(oc<2>d3={{Ff,jG),Ff,Hi[d3.n];n(900056 Ep(af(b9,0));dS=Fn;c2=EU}n(900057);aS=Hz(aS,bU(mP(a9(b0,fI(c2)),b9),mO(a9(b0,fI(cp(c2,dS))),b9)));
}Is(aS Eu ra(D5 aY){Ea(600082 Ez!ky(s(aY,cs),s(r,jL))){n(600083);bL(s(r,jL),s(aY,cs),bt(s(r,jO)));n(600084);kZ(s(r,jO),(i3(s(aY,gG),aw("constant"))?s(aY,dH):m(0)));}n(600085)En af(s(r,jL),s(aY,cs))Eu q9(D5 aY)Hn,aD,aV,fO,id,b1,jm,kM,dg,cl,df,js,eO;U*bk,*fQ,*jt,*sa,*he;Y w;W=aY;n(600052);aD=Ff,li);aV=Ff,nK);fO=W;id=aD;b1=aV;n(600053 Ez i3(Ih,gG),I7 '|')Gb(600054 Ep(r5(r,aY,bx('&'),aw("shift")));aY=Fn;b1=EU}n(600055 Ez!aP(r6(r,fO,aY,bx('&'),aw("shift")))){bk=aG({I7 '&')});n(600056);hU(bk,o2(Ff,nG),Gk{fO,aY,id}),bA({}))G5(bk,0 G5(bk,0 G5(bk,k0(r,b1))En ki(bk Hr}n(600057 Ez i3(Ih,gG),I7 '&')Gb(600058 Ep(r7(r,aY,aw("shift")));jm=Fn;kM=EU}n(600059 Ez aP(m8(r,aY,jm,aw("shift")))){dg=jm;
cl=kM;aY=dg;id=cl;}}fQ=Ex;n(600061);hU(fQ,Ih,gF)G5(fQ,Ff,li)Ep(eL(ki(fQ HD,2,A));df=Fn;js=EU}n(600062 Ez i3(Ih,gG),aw("shift"))&&aP(m8(r,aY,df,bx('&'))Gb(600063 Ep(s(df,gF));df=Fn;js=EU}}jt=Ex;n(600064);y(oc<5>d3={{fO,df,js,id,b1},0};d3.n<5;d3.HN){eO=d3.aa[d3.n];n(600064 G5(jt,k0(r,eO));}sa=jt;n(600065);he=aG({Ih,gG)});hU(he,E4(eL(sa,A,3,A))G5(he,Ih,bM));hU(he,E4(eL(sa,3,IX)))En ki(he)Eu x8(Fy{Ea(900108)En a9(mO(a4,b9),fI(af(af(b9,0),1)))Eu q8(Fy{m dS,c2;Ea(900112 Ep(af(b9,0));dS=Fn;c2=EU}n(900113)En a9(mP(a4,b9),fI(cp(c2,dS))));}U*q7(m Ii eS,m eT){m c2;U*b9;Ea(900083);c2=a9(aT,du(aT,eS));b9=aG({Gk{eS,c2})});n(900085)Er a8(eU(a8(eT,1)),1)EA
n(900086);c2=a9<il>(c2,du(c2,eS Ee(900087);eS=a6<sy>(eS,2);n(900088 G5(b9,Gk{eS,c2}Hr Is(b9 Eu x6(jg*FZ x7,m W){aQ*yc;m aD,aV,cl;U*bk,*dg;Y w;yc=As(W);n(2100015 G5(kG,aF->cq);aD=A;aV=0;ds{bk=Ex;n(2100017);hU(bk,x7);dg=Ex;An(dg,yc);cl=oN(aF->cq,bk,dg);aV=1;fP DO;EZ{aD=cZ;}DO:;n(2100019);BQ(kG Gw Ez!aD EF){br(aD Fu(2100019 Ez dz(aV,1)){Is(cl);}Eb q6(D5 a4){Ea(900078)En du(a9(Z(a4,s(r,eu)),fI(s(r,eu))),1)Eu q5(D5 x5){Ea(900072 Ez(!(kG->v!=0))&&ff(bU(x5,s(r,eu)),s(r,eu))){n(900073)Ev{aw("a skater is off the ice: `ice` must hold every cell that is not blocked")}Hr Eb q4(D5 a4,Iq{m b9,dS,aS;Ea(900062);jq(r,a4);n(900063);jq(r,b0);aS=0;n(900065);y(oc<2>d3={{Ff,jG),Ff,Hi[d3.n];
n(900066);dS=af(af(b9,0),0);n(900067);aS=Hz(aS,cp(a9(mO(a4,b9),b0),dS Ee(900068);aS=Hz(aS,du(a9(mP(a4,b9),b0),dS)Fu(900069)En a9(aS,s(r,eu))Eu q3(Ha{m ie,W,aD,aY,eO,gu,Km;U*ju;Ea(600040);ie=s(Ff,io),lv);n(600041);ju=E4(a6(aG({0}),bt(s(r,fX))));W=1;n(600042);aD=eU(s(ie,dH));bL(s(r,fX),s(ie,cs),W);bL(ju,s(ie,cs),aD);n(600043)EV(eL(s(Ff,io),gD HD,A Gw));aR.E1(600043)){aY=Fm(600044)GC((aP GN)?Ih,gF):pH));d4.E1(600044)){eO=d4.G2(600045);gu=a8(af(ju,s(aY,cs)),s(aY,bM));n(600046);gu=(ck(s(eO,dH),0)?gu:dZ(gu,eU(s(eO,dH))));n(600047);bL(ju,s(eO,cs),i4(af(ju,s(eO,cs)),gu));n(600048);aV=Ff,fX);bk=s(eO,cs);bL(aV,bk,Z<cF>(af(aV,bk),1));
}}n(600049)En o3({ju})Eu q2(Ha{m yd,aY,aV,jv,kQ,ie,bk,dg,fQ,ye;U*W,*h9,*aD,*fR,*cl;Ea(600032);yd=s(Ff,io),gD);W=Ex;n(600033)EV(eL(yd,IX Gw));aR.E1(600033)){aY=Fm(600033 Ez aP(Ih,gF))&&aP GN)){aM(W,Gk{aY,r4(r,aY)}Hr}h9=W;aD=Ex;n(600034)GC(E4(eL(h9,IX Gw Jl d4.E1(600034)){aV=d4.G2(600034 Ep(aV);jv=Fn;kQ=EU}p(aP(af(s(r,hl),s(jv,cs)))){aM(aD,kQ);}}fR=aD;n(600035);ie=k0(r,s(s(r,io),lv));n(600036);bk=Ff,nw);dg=Ff,jO);cl=Ex;y(aB k2=aB(E4(eL(h9,IX Gw Jl k2.E1(600036)){fQ=k2.G2(600036 Ep(fQ);ye=EU}aM(cl,ye Fu(600036)En Gk{bk,dg,rc(cl),rc(fR),ie})Eu q1(D5 de){Ea(500075)En(kk(de,eN)?de:m6(eN,r,de,aw("constant"))Hr O x4(D5 b1){Ea(500063)En Ca(aP(r Jl
}m x3(Ha{Ea(500060)Hq&bj))({aw("a compiled function cannot test or compare boards: use only & | ^ ~ + << >>")})Eu x2(D5 de){Ea(500052)En jr(eN,s(r,ev),(-1),bx('+'),r,gt(s(r,ev),de))Eu x1(D5 dF){Ea(500049)En m7(eN,s(r,ev),du(s(r,dH),dF),aw("shift"),r,f5(dF))Eu x0(D5 dF){Ea(500046)En m7(eN,s(r,ev),cp(s(r,dH),dF),aw("shift"),r,dF)Eu xZ(Ha{Ea(500043)En g3(r Gw)Eu xY(D5 de){m b1;Ea(500039)GE(500040)En jr(eN,s(r,ev),bU(s(r,dH),s(b1,dH)),bx('^'),r,b1)Eu xX(D5 de){m b1;Ea(500035)GE(500036)En jr(eN,s(r,ev),bU(s(r,dH),s(b1,dH)),bx('|'),r,b1)Eu xW(D5 de){m b1;Ea(500029 Ez!(kk(de,eN)||aP(a9(s(r,dH),fI(de))))){
Is(r Fu(500031)GE(500032)En jr(eN,s(r,ev),a9(s(r,dH),s(b1,dH)),bx('&'),r,b1)Eu kO(D5 dw,IV{Ea(500020 Ed,ev,dw);n(500021 Ed,dH,xT);n(500022 Ed,gG,xU);n(500023 Ed,gF,xV);n(500024 Ed,bM,dF);n(500025 Ed,cs,bt(s(dw,gD)Ee(500026);kZ(s(dw,gD),r);Eb xS(jf*aF,FL<pM>E7 pM*)J;ax aF=X->aF;EG(600028)Ey 600028)){X->eO=X->Fm(600028);GR af(s(aF->r,hl),s(X->eO,cs))EH=W;Jh;o X;}m xR(jc*FZ gp,m aS){Ea(700038)En bU(aS,bK(bK(aF->es)({gp}))({aS}))Eu xQ(ja*FZ h8){Ea(300089)En a9(kl(aF->cq,h8),s(s(aF->r,cy),c3)));
}m xP(jb*FZ F2,m q0){m yf,bZ;Ea(300098 Ez aP(a9(dE,gq))&&eo(dd,0)){n(300099)En Gk{0,a9(dE,gq)})Fu(300100 Ez ck(dd,1)E9(300102);yf=bK(aF->es)({gp});n(300103)FC aZ=1,ca=a1(Z(dZ(dd,aF->wC),1)EA bZ=bc(aZ Ez!q0 EF){n(300105);bL(q0,a8(bZ,1),dE);}n(300106);dE=Hz(dE,a9(bK(yf)({dE}),aF->h5));n(300107 Ez aP(a9(dE,gq)Gb(300108)En Gk{bZ,a9(dE,gq)}Hr}Eb mN(m cq){m yg;EI(jg)))jg;X->cq=cq;Y w;yg=Eh "call *arguments **keywords",hA,dL,ac(x6((jg*)f->dl,a[0],a[1])),X))En yg Eu qZ(D5 a4){Ea(900024);jq(r,a4);n(900025)En bU(bU(bU(r3(r,a4),q8(a4,s(r,jG))),q8(a4,s(r,in))),x8(a4,s(r,in)))Eu qY(D5 bD,m aT)Hn,aK;Ea(900017 Ed,sR,bD);n(900018);W=a9(aT,s(bD,c3));
B(r,eu,W);aT=W;n(900019 Ed,jG,q7(aT,1,s(bD,fu)Ee(900020 Ed,in,(aK=s(bD,ft),q7(aT,aK,s(bD,gB)Jl Eb qX(D5 dw)Hn,aD,aY,jv,sb,aK;aQ*aV;EI(jf)))jf;X->r=r;Ea(600018)GS,io,dw);n(600019);W=gt(dw,0);aD=gt(dw,(-1))GS,nK,W)GS,li,aD);n(600020);aV=hW({})EV(s(dw,is));aR.E1(600020)){aY=Fm(600020);aK=Ih,cs),gX(aV,aK,Ih,cs)Fu(600020)GS,jL,aV);n(600021)GS,jO,E4(a6(aG({0}),bt(s(dw,is)))Ee(600022)GS,fX,E4(a6(aG({0}),bt(s(dw,gD)))Ee(600023)GS,nw,r2(X->r));n(600025)GS,hl,aG({}Ee(600026)GC(s(dw,gD));d4.E1(600026)){jv=d4.G2(600027);sb=(aK=s(jv,cs),dP(aK,a8(bt(s(dw,is)),1),bY Ee(600028);kZ(s(X->r,hl),(aP(sb)?sb:m(A8(xS(X,ef(s(jv,gF)))))));
}Eb qW(D5 h5,m Gg{U*W;m aK;Ea(500070 Ed,gD,Ex);W=Ex;n(500071)Er fN EA n(500071 G5(W,m6(eN,r,h5,aw("input"))Fu(500071 Ed,is,W);n(500072 Ed,lv,a9(gt(r,(aK=mN(cq),kl(aK,s(r,is)))),h5));Eb xN(je*FZ b0){Ea(1300031)En bU(a9(kW(aF->aF->bD,b0),aF->aT),r1(aF->kJ,b0))Eu xM(jd*FZ a4){Ea(1300027)En bU(a9(kW(aF->aF->bD,a4),aF->aT),r0(aF->kJ,a4)));}U*xL(J9{m k3,k4,hd;U*W;Ea(1500105);k3=a8(bt(mH),1);W=Ex;n(1500106)GL{f5(k3),Z(k3,1),1 Fj{k4=cr.G2(1500106);y(ey sc={a8(md(k4),k3),Z(a8(k3,md(k4)),1),1};sc.cI;sc.eA()){hd=sc.G2(1500106)FC G3(af(mH,Z(md(k4),md(hd)))Gi n(1500106 G5(W,Z(a6(k4,s(bD,ft)),hd));}}}Is(W);
}m xK(d0*FZ aS,m Ii a4,Iq{Ea(1300034)En bU(aS,rZ(kY(kI,aF->bD,aT),a4,b0))Eu xJ(d0*FZ aT){EI(je)))je;X->aT=aT;Jh;Ea(1300030);X->kJ=kY(kI,aF->bD,X->aT)En Eh "<lambda> stops" JS,ac(xN((je*)f->dl,a[0])),X))Eu xI(d0*FZ aT){EI(jd)))jd;X->aT=aT;Jh;Ea(1300026);X->kJ=kY(kI,aF->bD,X->aT)En Eh "<lambda> skaters" JS,ac(xM((jd*)f->dl,a[0])),X))Eu qU(D5 ba,m Jg{Ea(1400028 Ed,bE,ba);n(1400029 Ed,fY,cE);n(1400030 Ed,cm,bf);Eb qT(D5 ba)Hn;Ea(1400024 Ed,bE,ba);W=0;n(1400025 Ed,fY,W Ed,cm,W);Eb qS(D5 bf){Ea(1200061);bL(s(r,jR),s(r,gI),bf);n(1200062 Ed,gI,F3(Ff,gI),1));
Eb qR(D5 er,m xG,m xH){Ea(1200055);bL(s(r,lj),s(r,dk),er);n(1200056);bL(s(r,lz),s(r,dk),xG);n(1200057);bL(s(r,lk),s(r,dk),xH);n(1200058 Ed,dk,F3(Ff,dk),1));Eb qQ(D5 bu,m kN,m fj){Ea(1200044 Ed,fr,bu);n(1200045 Ed,dk,0);n(1200046 Ed,lj,E4 H7 Ee(1200048 Ed,lz,E4 H7 Ee(1200049 Ed,lk,E4 H7 Ee(1200051 Ed,jR,E4(a6(aG({0}),Z(a6(kN,fj),1))Ee(1200052 Ed,gI,0);Eb qP(D5 cE){m fR;Ea(1200035 Ed,bM,a8<nn>(Ff,bM),1 Ee(1200036)GL{cE,Ff,bM),1 Fj{fR=cr.G2(1200037);bL(s(r,dG),fR,af(s(r,dG),Z(fR,1)));}Eb qO(D5 Jg{m fR;
Ea(1200029)GL{Ff,bM),cE Gw Fj{fR=cr.G2(1200030);bL(s(r,dG),fR,af(s(r,dG),a8(fR,1)));}n(1200031);bL(s(r,dG),cE,bf);n(1200032 Ed,bM,F3(Ff,bM),1));Eb qN(D5 b1){m cE;Ea(1200022 Ed,hq,s(b1,hq Ee(1200023 Ed,hr,s(b1,hr Ee(1200024 Ed,bM,s(b1,bM Ee(1200025)Er s(b1,bM)EA cE=Gd(1200026);bL(s(r,dG),cE,af(s(b1,dG),cE));}Eb qM(D5 dE,m fO){Ea(1200016 Ed,hq,dE);n(1200017 Ed,hr,fO);n(1200018 Ed,dG,E4(a6(aG({0}),mA)Ee(1200019 Ed,bM,0);Eb qL(D5 es){m dw;EI(jc)))jc;X->es=es;Ea(700038);dw=m3(mG,s(s(r,cy),c3),m(x("<lambda> terrain board",2,dL,ac(xR((jc*)f->dl,a[0],a[1])),X)),2);
n(700039)En rY(s(r,jN),m5(m4(mF,dw)),a6(s(s(r,cy),gB),s(s(r,cy),fu)))Eu qK(D5 Gg{Ea(700035)En rX(s(r,jN),m5(m4(mF,m3(mG,s(s(r,cy),c3),cq,fN))),fN)Eu qJ(D5 aS){Ea(700031);jp(s(r,cy),aS);n(700032)En ib(s(r,jN),aS)Eu xF(D5 F2){m sd,jw,cQ;Y w;sd=Gk{gp,dE,gq});n(400038);jw=rU(s(r,hk),sd);p(jw EF){n(400040 Ez eo(bt(s(r,hk)),s(r,ny))){n(400041);rV(s(r,hk));}}Fd n(400042),!af(jw,1)EF){n(400043 Ed,ir,F3(Ff,ir),1 Ee(400044)En(gi(af(jw,0),dd)?jw:A Hr Fd n(400045),gi(dd,af(jw,0)Gb(400046 Ed,ir,F3(Ff,ir),1))En A Fu(400048 Ed,ls,F3(Ff,ls),1 Ee(400049);cQ=rW(r,gp,dE,gq,dd);
n(400050);bL(s(r,hk),sd,(aP(cQ)?cQ:be({dd,A})))En cQ Eu xE(Ha{Ea(400033)En bt(Ff,hk))Eu qH(D5 fM,m qI){Ea(400023 Ez ck(qI,1)){n(400024)Ev{aw("capacity must be positive")})Fu(400025 Ed,gA,fM);n(400026 Ed,ny,qI);n(400028 Ed,hk,hW({}Ee(400029 Ed,ir,0);n(400030 Ed,ls,0);Eb qG(D5 es){m fM;EI(jb)))jb;X->es=es;Ea(300092);X->h5=s(Ff,cy),c3);n(300093);X->wC=rT(s(r,cy),X->h5);fM=Eh "search terrain start goal limit trail",5,dL,ac(xP((jb*)f->dl,a[0],a[1],a[2],a[3],a[4])),X,{A}Ee(300111)En mN(fM)Eu qF(D5 Gg{EI(ja)))ja;X->r=r;X->cq=cq;Ea(300089)En mN(Eh "<lambda> *boards",hA,dL,ac(xQ((ja*)f->dl,a[0])),X)Jl
}m qE(D5 aS){Ea(300074);jp(s(r,cy),aS)En aS Eu qD(D5 am){Ea(300067)En bK(m(&gQ))({fJ({aw("index "),c0(am),aw(" is no cell of the "),c0(s(Ff,cy),HK(s(Ff,cy),Ji)Eu qC(D5 es){Ea(300064)GM)Eu qB(D5 Gg{Ea(300055)GM)Eu qA(D5 aS){Ea(300036)GM)Eu qz(D5 aS){Ea(200092);aS=a9<il>(aS,Ff,c3 Ee(200093)En a9(bU(bU(bU(cp(aS,1),du(aS,1)),cp(aS,s(r,ft))),du(aS,s(r,ft))),s(r,c3))Eu xC(m jm,m kM){Ea(1300044)En bU(jm,kM)Eu qx(D5 bv){m aK,dT;Ea(1500031 Ed,fo,bv);n(1500032 Ed,jJ,s(bv,d8 Ee(1500033 Ed,gz,kX(kH,0));n(1500034 Ed,lh,(aK=fe(p6,"_nearby_offsets"),dT=s(s(bv,d8),cy),xL(dT Jl
Eb qw(D5 dD,Iq{U*W,*aD,*aV;m yh,am;Ea(1400041 Ed,d8,dD);W=Ex;n(1400042)EV(o1(bA({b0,eL(b0,1,IX)}),Ia);aR.E1(1400042)){yh=Fm(1400042 G5(W,rQ(p5,kl(mE,yh),s(dD,gC),s(s(dD,cy),fu))Fu(1400042 Ed,b2,W);n(1400044 Ed,eZ,kX(kH,bt(s(r,b2))));aD=Ex;n(1400045)FC jx=0,se=a1(a6(bt(s(r,b2)),mA));jx<se;jx++){n(1400045 G5(aD,kX(kH,0)Fu(1400045 Ed,ll,aD);n(1400046 Ed,fq,0);n(1400048 Ed,fZ,E4(a6(aG({0}),eU(s(s(dD,cy),c3)))Ee(1400049 Ed,eu,E4(a6(aG({s(dD,nP)}),bt(s(r,b2)))));aV=Ex;n(1400051);y(aB na=aB(Ff,b2));na.E1(1400051 Gb(1400051 G5(aV,E4(a6(aG({s(dD,gE)}),wz))Fu(1400051 Ed,iq,aV);n(1400053 Ed,it,E4(a6(aG({s(dD,gE)}),Z(bt(s(r,b2)),1))Ee(1400054 Ed,nA,rR(mE,0,0));
n(1400055 Ed,le,E4(a6(aG({0}),a6(bt(s(r,b2)),s(dD,gC)))Ee(1400056)FC sf=0,DP=a1(bt(Ff,b2 Jl sf<DP;sf++){am=bc(sf);n(1400057)J2}n(1400058);kT(r,bt(s(r,b2)));Eb qv(D5 dv,m xA)Hn,yi,yj,yk,bf,aS,yl,ym;U*aD,*h8,*aV,*bk,*dg,*cl;ae*yn;EI(d0)))d0;Ea(1300023);W=s(dv,cy Ed,cy,W);X->bD=W;yi=Eh "skate ice" JS,ac(xI((d0*)f->dl,a[0])),X));yj=Eh "skate_back ice" JS,ac(xJ((d0*)f->dl,a[0])),X));yk=Eh "with_stoppers board ice skaters stops",4,dL,ac(xK((d0*)f->dl,a[0],a[1],a[2],a[3])),X Ee(1300036 Ed,gA,m1(dv,yi));n(1300037 Ed,nF,m1(dv,yj));n(1300038 Ed,nJ,dC(m2(dv,yk,4)Ee(1300039 Ed,nN,rO(p4,s(r,gA)));n(1300040 Ed,nE,(aP(xA)?s(Ff,nN),tl):Ff,gA Jl
n(1300041 Ed,fs,s(dv,fs Ee(1300043 Ed,nM,s(dv,hs Ee(1300044 Ed,lA,m2(dv,m(x("<lambda> first second",2,dL,ac(xC(a[0],a[1])))),2));n(1300045 Ed,nP,ib(dv,s(X->bD,c3)));n(1300046 Ed,gE,ib(dv,0));aD=Ex;n(1300048)Er eU(s(X->bD,c3))EA bf=Gd(1300048 G5(aD,a9(cp(1,bf),s(X->bD,c3)));}h8=aD;aV=Ex;n(1300049);y(aB k2=aB(h8);k2.E1(1300049)){aS=k2.G2(1300049 G5(aV,ib(dv,aS)Fu(1300049 Ed,ip,aV);bk=Ex;n HX);y(aB na=aB(h8);na.E1 HX)){yl=na.G2 HX);y(aB yo=aB(aw("UDLR"));yo.E1 HX)){yn=Fg(yo.a2);n HX G5(bk,a8(eU(rP(X->bD,yl,yn)),1));}}n HX Ed,nv,bk);dg=Ex;n(1300052);y(aB yp=aB(h8);yp.E1(1300052)){ym=yp.G2(1300052 G5(dg,ib(dv,kW(X->bD,ym))Fu(1300052 Ed,nu,dg);n(1300055 Ed,gC,Z(a6(2,s(X->bD,fu)),mA));
cl=Ex;n(1300056)FC jy=0,sg=a1(8);jy<sg;jy++){n(1300056 G5(cl,E4(a6(aG({s(r,gE)}),s(r,gC)))Fu(1300056 Ed,jM,cl);n(1300057 Ed,nI,E4(a6(aG({s(r,gE)}),s(r,gC))Ee(1300058 Ed,jI,E4(a6(aG({0}),8)Ee(1300059 Ed,jH,0);Eb qu(D5 fj,Iq{Ea(1000010 Ed,ly,fj);n(1000011 Ed,jS,b0);n(1000012 Ed,s3,a6(a6(2,fj),bt(b0)));Eb Kl){Ea(800015)En Cs(R<H>(jl,co),bA({xy,xz}))Eu qt(D5 bD)Hn,nb,aD,Km,aK,dT;Ea(700026);bK(o0(fg,r,bP))({bD});n(700027);W=m((aK=mK(),dT=s(bD,c3),wn(dT))Ed,jN,W);nb=W;n(700028);aD=s(nb,iu);aV=s(nb,fs);bk=s(nb,hs Ed,iu,aD Ed,fs,aV Ed,hs,bk);Eb xw(m jl,J9{Ea(700023)En(((mK(),Ia,Ia,bK(o0(fg,jl,d6))({jl}Jl
}m xv(D5 Gh{Ea(300084 Ez!(eo(am,0)&&aP(a9(du(s(s(r,cy),c3),am),1))Gb(300085);br(rN(r,am)Fu(300086)En g3(d2,IF))Eu xu(D5 d2){Y w En d2 Eu xt(D5 Gh{Ea(300048)GM)Eu xs(D5 d2){Ea(300040)GM)Eu xr(D5 bD){Ea(300032 Ed,cy,bD);Eb qs(D5 mM,m kL){Ea(200019 Ez ck(mM,1)||ck(kL,1)){n(200020)Ev{aw("height and width must be positive")})Fu(200021 Ed,gB,mM);n(200022 Ed,fu,kL);n(200023 Ed,ft,Z(kL,1));n(200024 Ed,c3,i7(Fg(a6(F<ae>(Z(bx('0'),F<ae>(a6(bx('1'),kL)))),mM)),2));Eb qr(D5 cP,m d1){aj W;Ea(100148 Ed,jK,cP);n(100149 Ed,hj,d1);n(100150);W=mL(Ed,lf,W Ed,lg,W);
n(100151 Ed,fp,0);n(100152 Ed,gH,0.0);Eb qq(D5 fL,Jn Hn;Ea(100116 Ed,nx,gg(BK(h7,IX)Ee(100117 Ed,nB,bZ);n(100118 Ed,nH,jk);n(100119 Ed,nD,rM(p3,kK));W=fL;n(100120 Ed,d7,W Ed,ho,W);n(100121 Ed,hn,bK(jk)({}Ee(100122 Ed,ht,E4(a6(aG({0}),bt(bZ))Ee(100123 Ed,hm,E4(a6(aG({0}),bt(bZ))));Eb qo(D5 xp,IT{Ea(100043 Ed,hn,xp);n(100044 Ed,d7,fL);n(100045 Ed,tf,o5(qp,0 Ee(100046 Ed,ht,qp);n(100047 Ed,hm,xq);n(100048 Ed,te,go);Eb xo(FL<pL>E7 pL*)J;EG(Ij Ey Ij){X->fh=X->aR.a2;
n(Ij;GR Fg(m(kE(I7 ' '),o2(m(&ar),X->fh,bA({})))))EH=W;o X;}aj xn(){aj W,aD,sh,nc,yq,nd,fS;m Km,dg,cl,yr,ys=ap;Ea(24);W=vg();aD=(l5()-wA);sh=W;nc=aD;ds{n(26);yq=vb(vg(),nc);n(27);bk=Bw(aw("/proc/self/stat"),aw("rb")Gw,IX,A,HH;dg=AL(bk);cl=A;ds{yr=dg;n(29);(ys=i7(af(m0(af(rL(mZ(yr),zp(")")),2)),19),ap));EZ{cl=cZ;}n(29);cl=AM(bk,cl Ez!cl EF){br(cl Fu(30);nd=(fS=Bc(by(pG)),(fS-cd(pm(fe(ys,"ticks",ox),DK))Ee(31 Ez(yq<=nd)&&(nd<=((nc+sh)+g2(DL)))){Is(nd);}EZ{aV=FE(33 Ez l4(aV,Gk{m(&hL),m(&a7),m(&gQ),m(&iO)}))){}aH{br(aV);}}n(35)En vb(sh,nc)Eu qn(D5 b8){aQ*si;Ea(200074);si=hW({I7 'U'),f5(Ff,ft)),I7 'D'),Ff,ft),I7 'L')Gw,I7 'R'),1});n(200075 Ez!vi(si,b8)){
n(200076)Ev{fJ({aw("direction must be 'U', 'D', 'L' or 'R', not "),c0(fd(b8))})})Fu(200077)En o7(si,b8)Eu qm(D5 d1,m xm)Hn,aD,bG,sj,yt,ih,bV,Km,aK;aj cD;Ea(100126);W=Ff,nD);aD=Ff,nx);bG=W;sj=aD;n(100127);yt=af(sj,(-1));n(100128)Er d1 EA n(100129);ih=m(BI(sj,a6(kV(bG),yt),0,IX Ee(100130);cD=(aK=f5(xm),(g2(aK)*BX(a8(1,kV(bG)),ap)Ee(100131);bV=bK(af(s(r,nB),ih))({bG,cD});n(100132);aV=Ff,ht);bL(aV,ih,Z<cF>(af(aV,ih),1));p(bV EF){dp;}n(100135 Ez dQ(bV,cD Gb(100136)Ev{fJ({aw("move "),c0(ih),aw(" went above its allowance: return None instead")})})Fu(100137);bk=Ff,hm);bL(bk,ih,Z<cF>(af(bk,ih),1));n(100138 Ed,d7,F3(Ff,d7),bV Ee(100139 Ez ck(s(r,d7),s(r,ho))){n(100140 Ed,hn,rK(r));
n(100141 Ed,ho,Ff,d7 Hr}Eb xl(FL<pK>E7 pK*)J;EG(JN Ey JN){X->ba=X->Fm(JN;GR s(X->ba,dk)EH=W;o X;}m xj(ae*fi,m xk){U*W,*yu,*aV;m yv,aD,aK;Ea(2000017 Ez ck(bt(mC),DI)&&ky(aw("CONTESTKIT_PROGRESS"),pF)){n(2000018 G5(mC,fi);W=Ex;n(Ij EV(xk);aR.E1(Ij){yv=Fm(2000019 G5(W,Fg(m(kE(I7 ';'),xo(ef(yv))))Hr yu=W;n(2000020);aD=s(I7 '|'),nS);aV=aG({aw("[progress]"),fi});hU(aV,yu);aK=bK(aD)({aV}),pz(bA({aK}HD,A,lT,Ia;}Eb xi(D5 FF{Ea(1500097)En rJ(s(r,fo),eQ(bG,bt(s(s(r,fo),b2))))Eu ql(D5 am){m ii;Ea(1400112);ii=hc(r,am,s(r,eZ),s(r,eZ),0);n(1400113 Ez dQ(ii,0)){
Is(A Fu(1400115)J2 n(1400116);kT(r,Z(am,1))En ii Eu xh(Ha{m am,ba,er,ne;Y w;ne=0;n(1400067)Er bt(Ff,b2))EA am=Gd(1400068)GD(1400069)FC G3(s(ba,dk)Gi er=IZ(1400070);bL(s(r,le),Z(ne,er),af(s(ba,lj),a8(a8(s(ba,dk),1),er)));}n(1400071);ne=F3(ne,s(ba,dk)Fu(1400072)En Ff,le)Eu qk(Ha{Ea(JN En o5(xl(ef(Ff,b2))),0)Eu qj(D5 aS,m b8){m eS;Ea(200081);eS=rI(r,b8);n(200082);aS=a9<il>(aS,Ff,c3 Ee(200083)En a9((dQ(eS,0)?cp(aS,eS):du(aS,f5(eS))),s(r,c3)));}O qi(D5 eR){aj hf,fS;O yw;m aK,dT,yx;Ea(100156 Ed,gH,0.0);n(100157 Ez Ff,jK)EF){n(100158 Ed,fp,DG);
}aH{n(100160);hf=mL();n(100161 Ez eo(hf,s(r,jK))){Is(ay Fu(100163);yw=((hf-g2(Ff,lg)))<DH);n(100164 Ed,fp,(yw?dZ(Z(iC(a6(s(r,fp),9),8),1),DJ):Z(iC(s(r,fp),2),1)Ee(100165 Ed,lg,hf);n(100166 Ed,gH,(fS=(hf-g2(Ff,lf))),kr(fS,g2(a8(s(r,jK),s(r,lf)))))Fu(100167 Ez!Ff,hj)EF){n(100168 Ez eo(eR,s(r,hj))){Is(ay Fu(100171 Ed,fp,(aK=Ff,fp),dT=a8(s(r,hj),eR),yx=Z(iC(s(r,hj),100),1),dZ(dZ(aK,dT),yx)Ee(100172 Ed,gH,i4(s(r,gH),cd(pm(eR,s(r,hj)))));}Is(HH;}aj mL(){aj fS;Y w;p(!(kF->v!=0 Gb(18 G5(kF,(fS=l5(),(fS-xn()))Fu(19)En(fS=l5(),(fS-g2(af(kF,0))))Eu xg(FL<pJ>E7 pJ*)J;EG(100105)Ey 100105)){X->aD=X->aR.a2;
n(100105 Ep(X->aD);X->g7=EU}GR A2(X->g7,im,aw(""))EH=W;o X;}IU){aj hf;ae*yy;Ea(1900014 Ez!(eo((aP(cP)?cP:m(0)),0)&&aA Gb(1900015)Ev{aw("a budget cannot be negative")}Hr p(cP EF&&aA E9(1900018);hf=mL();n(1900019 Ez(aP(cP)&&gi(cP,hf))&&(!pi(mB,fM)Gb(1900020 G5(mB,fM);n(1900021);yy=fJ({aw("warning: "),c0(fM),aw(" has no time: seconds="),c0(cP),aw(" counts from the start of the process, and has passed. duration= counts from the call.")}),pz(bA({yy}HD,A,lT,Ia;}Is(cP);}aj xd(i9*FZ xe){Ea(100055)En(g2(aF->h4)*oX(cd(pm(aF->ji,aF->h4)),g2(xe)))Eu mK(){Y w En m(&cK)Eu xb(Gz,m DM){m eP,aD,yz,bk,g7,eV,c1,eR,yA,aK;U*W,*h7,*aV,*go;Ea(100087);eP=xf(aw("anneal"),cP,mJ Ez eP EF&&HH{
n(100089)Ev{aw("give a budget: seconds=, duration= or iterations=")}Hr W=Ex;n(100092)EV(bZ);aR.E1(100092)){aD=Fm(100092 Ep(aD);yz=Fn;}aM(W,B9(yz Hr h7=W;n(100093 Ez!(dQ(o5(h7,0),0)&&eo(vf({h7}),0)Gb(100094)Ev{aw("moves need weights of 0 or more, and one above 0")}Hr aV=Ex;n(100095)GC(bZ);d4.E1(100095)){bk=d4.G2(100095 Ep(bk);g7=EU}aM(aV,g7 Fu(100095);eV=rD(p0,fL,h7,aV,jk,kK);eR=0;go=aG({Gk{0,fL,fL})});n(100098);c1=rE(p1,eP,d1);Hh(100099 Ez!aP(rF(c1,eR)))dA;n(100100 Ez eo(a6(s(c1,gH),DF),bt(go))){n(100101 G5(go,Gk{Jf})Fu(100102);rG(eV,s(c1,fp),bK(xc)({s(c1,gH)}));n(100103);eR=F3(eR,s(c1,fp)Fu(100104 G5(go,Gk{Jf}Ee(100105);yA=xg(ef(bZ Ee(100106);xj(aw("anneal"),Gk{aG({aG({eR})}),go,(aK=s(eV,ht),o1(bA({aK,s(eV,hm),yA}),Ia)}));
n(100107)En rH(p2,s(eV,hn),s(eV,ho),s(eV,ht),s(eV,hm),go)Eu xa(m h4,m ji){EI(i9)))i9;X->h4=h4;X->ji=ji;Ea(100053 Ez!(dQ(X->h4,0)&&dQ(X->ji,0)Gb(100054)Ev{aw("a geometric schedule needs temperatures above 0")}Hr Is(Eh "<lambda> progress" JS,ac(xd((i9*)f->dl,a[0])),X))Eu w9(FL<pI>E7 pI*)J;EG(JO Ey JO){X->er=X->Fm(JO;GR af(pQ,X->er)EH=W;o X;}m eQ(m bG,m w8){Ea(1500024)En i7(a6(kV(bG),w8),ap)Eu qh(D5 Gh{Ea(300044)GM)Eu qg(D5 aS){Ea(200069 Ez aP(a9(aS,fI(s(r,c3)))Gb(200070)Ev{fJ({aw("board has bits outside the "),c0(Ff,HK(Ff,fu)),aw(" grid: use `& grid.full`")})}));
}Eb w7(D5 Jd{Ea(200043 Ez!((gi(0,fh)&&ck(fh,s(r,gB)))&&(gi(0,ha)&&ck(ha,s(r,fu)))Gb(200044)Hq&gQ))({fJ({aw("cell ("),c0(fh),aw(", "),c0(ha),aw(") is outside the "),c0(Ff,HK(Ff,Ji)Fu(200045)En Z(a6(fh,s(r,ft)),ha))Il*w6(m cQ){m aK;Ea(JO En Fg(m(kE(I7 10),w9(ef((aK=s(cQ,hn),eL(aK,A,i7(s(cQ,d7),ap HD)))))))Eu w5(){Y w;Eb w4(J9{Ea(1800020);((mK(),Ia,HH,aA;n(1800021)En rC(mD,bD)Eu w3(){Y w;Eb w2(m jj)Hn,fj,dF,ij,aD,aK;U*b0;Y w;ds{n(1000018);{ax aW=cL<3>(z5(o2(m(&el),m0(rA(jj,aw(U"\xfeff"))),bA({})),2,0));fj=Fn;dF=EU ij=aW.n[2];}EZ{W=FE(1000019 Ez l4(W,m(&a7)Gb(1000020);aD=bK(m(&a7))({aw("expected whole numbers: `N M`, then M lines of `row column`")});
br(aD);}aH{br(W);}}n(1000021 Ez ck(dF,2)||ff(bt(ij),a6(2,dF))){n(1000022)Ev{fJ({aw("expected M = "),c0(dF),aw(" cells (2 or more), found "),c0(bt(ij)),aw(" numbers")})})Fu(1000023);b0=gg((aK=eL(ij,IX,2),o1(bA({aK,eL(ij,1,A,2)}),Ia Ee(1000024 Ez(ck(vf({ij}),0)||eo(o3({ij}),fj))||ck(bt(v5(b0)),dF)){n(1000025)Ev{fJ({aw("expected distinct cells, with rows and columns from 0 to "),c0(a8(fj,1))})})Fu(1000026)En rB(pZ,fj,b0)Eu w1(m bv Gr{m bZ,aK,dT;U*yB;Ea(1700040);bZ=ry(pU,bv);n(1700041)En(aK=rz(bv),yB=aG({Gk{Dy,s(bZ,nL)}),Gk{Dz,s(bZ,tb)}),Gk{DA,s(bZ,lx)}),Gk{DB,s(bZ,tp)}),Gk{DC,s(bZ,lu)})}),dT=s(bv,tt),xb(aK,yB,dT,kl(pY,g9),cP,A,d1,0,A))Eu qf(D5 bG){Ea(1500100)En af(s(s(r,fo),ll),eQ(bG,s(s(r,fo),fq))));
}m qe(D5 am,m bf){m d5;Y w;d5=0;Hh(1400167 Ez!(ck(d5,wz)&&aP(gs(s(r,d8),af(af(s(r,iq),am),d5),bf))))dA;n(1400168);d5=Z(d5,1);}Is(d5 Eu qd(D5 eP){m am;Ea(1400161)GL{a8(eP,1)Gw Gw Fj{am=cr.G2(1400162);bL(s(r,it),am,rx(s(r,d8),af(s(r,it),Z(am,1)),af(af(s(r,iq),am),0)));}Eb qc(D5 Fc)Hn,aD,sk,sl;Ea(1400133);W=cp((-2),Jw);aD=cp((-2),Jx);sk=W;sl=aD;n(1400134 Ez dz(s(aI,cm),s(aN,cm))){n(1400135)En a9(af(s(r,fZ),s(aI,cm)),g3(sk,sl))Fu(1400136)En bU(a9(af(s(r,fZ),s(aI,cm)),sk),a9(af(s(r,fZ),s(aN,cm)),sl))Eu qb(D5 Fc){m sm;Ea(1400128);sm=a8(bt(s(r,b2)),1);n(1400129)En(dz(s(aI,cm),s(aN,cm))?dZ(i4(s(aI,bE),s(aN,bE)),sm):sm));
}m qa(D5 Fc){m aK,dT;O ic;Ea(1400120)En(dT=(ic=ks(aN,Ff,eZ)),(aP(ic)?m(ic):(aK=Jx,dP(aK,Jw,bY)))),(aP(dT)?dT:dP(s(s(af(s(r,b2),s(aN,bE)),fr),bM),mA,e4)))Eu p9(D5 bu,m bT){Ea(1300117)En(ck(bT,s(bu,bM))?af(s(r,nu),af(s(bu,dG),bT)):af(s(r,ip),s(bu,hr)))Eu p8(D5 bf,m b8){Ea(1300063)En af(s(r,nv),Z(a6(4,bf),b8))Eu p7(D5 Gh{m aK;Ea(300081)En(aK=dP(am,0,og),(aP(aK)?dP(a9(du(d2,am),1),1,bY):aK))Eu w0(D5 aS){Ea(200064);jp(r,aS);n(200065)En m(kA(vH(aS),I7 '1' HD,A)Hr U*wZ(D5 aS){ae*gu;U*cQ;m am;Ea(200053);jp(r,aS);n(200054);gu=Fg(eL(vH(aS HD,A Gw));cQ=Ex;n(200056);am=m(pr(gu,I7 '1' HD,A));
Hh(200057 Ez!eo(am,0))dA;n(200058 G5(cQ,B1(am,Ff,ft)Ee(200059);am=m(pr(gu,I7 '1'),Z(am,1),A Hr Is(cQ Eu wY(D5 Jd{Ea(200049)En cp(1,rw(r,fh,ha))Eu wX(m h6,m dD Gr{U*W;m fK,bv,aK;Y w;W=Ex;n(1700029)EV(s(h6,jS));aR.E1(1700029)){fK=Fm(1700029 G5(W,kl(s(s(dD,cy),hp),fK)Fu(1700029);bv=rv(pT,dD,W);n(1700030)En(aK=fe(pV,"improve"),w1(bv,cP,d1,g9))Eu wW(){m jj,W,h6=ap,sn=ap,aD,dv,dD,g9;Ea(1600021);jj=rr(mZ(s(oA,s7)),aw("replace"));n(1600022 Ez!aP(rs(jj))){Is(A);}ds{n(1600025);h6=w2(jj);EZ{W=FE(1600026 Ez l4(W,m(&a7))){sn=W;aD=A;ds{n(1600027);Db(fJ({aw("error: standard input: "),c0(fe(sn,"error",ox))}));EZ{aD=cZ;}sn=ap;p(!aD EF){n(1600027);br(aD);}}aH{br(W);}}n(1600028);w3();
n(1600029);dv=w4(rt(pW,s(fe(h6,"case",ox),ly),s(h6,ly)));n(1600031);dD=ru(pS,dv,kk(dv,pX));n(1600032);w5();n(1600033);g9=(kk(dv,mD)?Gk{pO,pP}):Gk{DD,DE}Ee(1600034);pz(bA({w6(wX(h6,dD,Dx,A,g9))}HD,IX,Ia;Eb wV(D5 FF{m bv,aI,nf,eP,am,cE;Ea(1500081);bv=Ff,fo);n(1500082 Ez!Jb)E9(1500084);aI=kU(r,bG);n(1500086);nf=a9(af(s(bv,fZ),s(aI,cm)),cp((-2),s(aI,bE)));n(1500087);eP=((aP(nf)&&aP(Je,10)))?eU(a9(nf,f5(nf))):bt(s(bv,b2)Ee(1500088);am=Je,eP);n(1500089);cE=Je,Z(s(s(af(s(bv,b2),am),fr),bM),dP(am,s(aI,bE),dy)));n(1500090 Ez dz(am,s(aI,bE))&&dz(cE,s(aI,fY))E9(1500092);jn(s(r,gz),am,cE,s(aI,cm));n(1500093)En jo(bv,aI,s(r,gz),cD));
}m wU(D5 FF{m bv,aI,bf,b8;Ea(1500062);bv=Ff,fo);n(1500063 Ez!Jb)E9(1500065);aI=kU(r,bG);n(1500066);bf=s(aI,cm);n(1500067);b8=Je,4);n(1500068)Er(aP(Je,3))?m(1):Z(1,eQ(bG,6)))EA n(1500069 Ez ff(bf,jh)){n(1500070);bf=gr(s(r,jJ),bf,b8);}}n(1500071 Ez ff(bf,jh)&&(!aP(Je,4))Gb(1500072);bf=gr(s(r,jJ),bf,eQ(bG,4));}n(1500073 Ez dz(bf,jh)||dz(bf,s(aI,cm))E9(1500075);jn(s(r,gz),s(aI,bE),s(aI,fY),bf);n(1500076)En jo(bv,aI,s(r,gz),cD)Eu wT(D5 FF{m bv;Ea(1500054);bv=Ff,fo);n(1500055 Ez!Jb)E9(1500057)En jo(bv,kU(r,bG),s(bv,eZ),cD)Eu wS(D5 FF{m bv,ng,am,ba,er,bf;Ea(1500039);bv=Ff,fo);
n(1500040)Er Dw EA n(1500041);ng=Je,bc(281474976710656 Ee(1500042);am=du(a6(du(ng,32),bt(s(bv,b2))),16);n(1500043);ba=af(s(bv,b2),am);n(1500044);er=du(a6(a9(du(ng,16),65535),s(ba,dk)),16);n(1500045);bf=Z(af(s(ba,lz),er),af(s(r,lh),du(a6(a9(ng,65535),bt(s(r,lh))),16)));n(1500046 Ez(gi(0,bf)&&ck(bf,bt(s(bv,fZ))))&&aP(gs(s(r,jJ),af(s(bv,it),am),bf)Gb(1500047);jn(s(r,gz),am,af(s(ba,lk),er),bf);n(1500048)En jo(bv,s(bv,eZ),s(r,gz),cD));}}Eb wR(D5 am){m ba,nh,W,aD,Km,aK;Ea(1400216)GD(1400217)Er s(ba,gI)EA nh=Gd(1400218);W=Ff,fZ);aD=af(s(ba,jR),nh);bL(W,aD,(aK=af(W,aD),a9<il>(aK,fI(cp(1,am)))));}n(1400219);rq(s(r,d8),af(s(r,eu),am),ba,af(s(r,iq),am));
n(1400220)FC G3(s(ba,gI)Gi nh=IZ(1400221);aV=Ff,fZ);bk=af(s(ba,jR),nh);bL(aV,bk,(aK=af(aV,bk),bU<eX>(aK,cp(1,am))));}Eb wQ(D5 gn,m Fc){m am,bu,cE;Ea(1400198)GL{Z(dZ(s(aI,bE),s(aN,bE)),1),Z(mU(r,aI,aN),1),1 Fj{am=cr.G2(1400199);bL(s(r,eu),am,mY(r,am,aI,aN));}n(1400200 Ez!ks(aI,Ff,eZ)Gb(1400201);mW(s(af(s(r,b2),s(aI,bE)),fr),s(aI,fY));}n(1400202 Ez!ks(aN,Ff,eZ)Gb(1400203);mX(s(af(s(r,b2),s(aN,bE)),fr),s(aN,fY),s(aN,cm));}n(1400204 Ed,fq,0);n(1400205)FC jx=0,se=a1(bt(Ff,b2 Jl jx<se;jx++){am=bc(jx);n(1400206 Ez aP(a9(du(gn,am),1)Gb(1400207)J2}n(1400208);bu=s(af(s(r,b2),am),fr);n(1400209)FC so=0,DQ=a1(s(bu,bM));so<DQ;so++){cE=bc(so);
n(1400210);jn(af(s(r,ll),s(r,fq)),am,cE,af(s(bu,dG),cE));n(1400211 Ed,fq,F3(Ff,fq),1 Hr}n(1400212);kT(r,dZ(eU(gn),bt(s(r,b2))));Eb wP(D5 am,m Fc,m g8){m ba,bu,dd,eT;Ea(1400183)GD(1400184);bu=s(ba,fr);n(1400185 Ez dz(am,s(aI,bE))||dz(am,s(aN,bE))){n(1400186);bu=Ff,nA);n(1400187);ro(bu,s(ba,fr));n(1400188 Ez dz(am,s(aI,bE))){n(1400189);mW(bu,s(aI,fY));}n(1400190 Ez dz(am,s(aN,bE))){n(1400191);mX(bu,s(aN,fY),s(aN,cm));}}n(1400192);dd=dZ(Z(s(ba,dk),g8),s(s(r,d8),gC));n(1400193);eT=rp(s(r,d8),mY(r,am,aI,aN),bu,dd);n(1400194)En(dQ(eT,dd)?Z(g8,1):a8(eT,s(ba,dk)))Eu wO(D5 am,m Fc){m aT;Ea(1400173);aT=af(s(r,eu),am);
n(1400174 Ez dQ(am,Jw Gb(1400175);aT=ia(s(r,d8),aT,s(aI,cm));}n(1400176 Ez dQ(am,Jx Gb(1400177);aT=ia(s(r,d8),aT,s(aN,cm));}Is(aT Eu wN(D5 gm,m Fc,m c1){m k5,bV,g8,am,aK;Y w;bV=0;n(1400142);k5=(aK=Jw,dP(aK,Jx,bY Ee(1400143 Ez(!aP(k5))&&(!ks(aI,Ff,eZ))Gb(1400144);bV=hc(r,s(aI,bE),aI,aN,c1);n(1400145 Ez dQ(bV,c1)){Is(bV);}}n(1400147 Ez(!aP(k5))&&(!ks(aN,Ff,eZ))Gb(1400148 Ez dQ(a8(Z(bV,1),mV(r,s(aN,bE),s(aN,cm))),c1 Gb(1400149)En Z(c1,1)Fu(1400150);bV=F3(bV,hc(r,s(aN,bE),aI,aN,a8(c1,bV))Fu(1400151);g8=Z(c1,a6(Dv,k5));Hh(1400152 Ez!(aP(gm)&&gi(bV,g8)))dA;n(1400153);am=a8(eU(gm),1);n(1400154);gm=g3<no>(gm,IF Ee(1400155);bV=F3(bV,hc(r,am,aI,aN,a8(g8,bV))Fu(1400156 Ez aP(k5)&&gi(bV,g8)){
n(1400157);bV=F3(bV,hc(r,s(aN,bE),aI,aN,a8(c1,bV)));}Is(bV Eu wM(D5 Fc,m cD){m sp,gm,W,gw,ni,am,c1,bV,gn,ii;Ea(1400080 Ez!aP(rk(r,aI,aN))E9(1400082);sp=bU(cp(1,s(aI,bE)),cp(1,s(aN,bE)));n(1400083);gm=a9(rl(r,aI,aN),fI(sp));W=0;gw=W;ni=W;n(1400085)GL{Z(s(aN,bE),1),Z(mU(r,aI,aN),1),1 Fj{am=cr.G2(1400086 Ez!aP(gs(s(r,d8),af(s(r,it),am),s(aN,cm)))){dA;}n(1400088 Ez aP(gs(s(r,d8),af(af(s(r,iq),am),0),s(aN,cm))Gb(1400089);gw=Hz(gw,IF Ee(1400090);ni=F3(ni,mV(r,am,s(aN,cm)));}}n(1400092);c1=Z(i7(cD,ap),ni);n(1400093);bV=rm(r,gm,aI,aN,c1);n(1400094 Ez dQ(bV,c1)E9(1400096);gn=bU(sp,gm);n(1400097);gw=a9<il>(gw,fI(gn));Hh(1400098 Ez!aP(gw))dA;
n(1400099);am=a8(eU(gw),1);n(1400100);gw=g3<no>(gw,IF Ee(1400101);ii=hc(r,am,aI,aN,(-1));n(1400102 Ez ck(ii,0)){n(1400103);bV=F3(bV,ii);n(1400104);gn=Hz(gn,IF Hr}n(1400105 Ez dQ(bV,cD)E9(1400107);rn(r,gn,aI,aN)En bV Eu wK(D5 ba,m bT,m Ii wL,m fK){m yC,b8,hg,yD,df,fi,aK;Ea(1300136 Ed,jH,Dr(Dp(Do(Ff,jH),5),m(1)),1021 Ee(1300137)Er 4 EA yC=Gd(1300138);b8=vL(Z(s(r,jH),yC),4);n(1300139);hg=gr(r,fK,b8);n(1300140);yD=(aK=dP(hg,jh,bY),(aP(aK)?aK:m((!aP(gs(r,aT,hg))))Ee(1300141);df=gr(r,fK,g3(b8,1));fi=Dt;Hh(1300143 Ez!(ff(df,jh)&&aP(gs(r,aT,df))))dA;n(1300144 Ez aP(gs(r,wL,df)Gb(1300145);mT(ba,Z(fi,b8),df,bT);n(1300146 Ez dz(fi,wy)&&ff(hg,jh)){n(1300147);kR(ba,hg);
}Hh(1300148 Ez!ff(fK,df))dA;n(1300149);fK=gr(r,fK,g3(b8,1));n(1300150);kR(ba,fK);}Is(df Fu(1300152 Ez!aP(yD)){dA;}n(1300154);df=gr(r,df,g3(b8,1));fi=wy;}}n(1300156)Hq&ug))({aw("BFS reached a cell that no action leads to")})Eu wJ(D5 Ii bT,m eP,m gl){m bZ,W,aD,hg,sq,d5,sr,ss;Ea(1300122);bZ=af(s(r,jI),bT);n(1300123);W=af(s(r,jM),bT);aD=Ff,nI);hg=W;sq=aD;n(1300124);ri(r,aT,af(s(r,ip),eP),s(r,gE),a8(bZ,1),sq);n(1300125)Er dZ(a8(bZ,1),bt(gl))EA d5=Gd(1300126);sr=a8(a8(bZ,d5),2);n(1300127)FC G3(Z(sr,1)Gi ss=IZ(1300128);bL(gl,d5,rj(r,af(gl,d5),aT,af(hg,ss),af(sq,a8(sr,ss))));}}Eb wI(D5 Ii ba,m gl){m bu,a4,bT,cQ,W,aD,d5,aV,bf,g7,st,b8;Ea(1300090);bu=s(ba,fr);
n(1300091 Ic 1300092)Er Z(s(bu,bM),1)EA bT=Gd(1300093);cQ=rf(r,aT,a4,mS(r,bu,bT),s(r,gC),af(s(r,jM),bT));p(!(!cQ EF Gb(1300094)Hq&ug))({})Fu(1300095 Ep(cQ);W=Fn;aD=EU}bL(s(r,jI),bT,W);a4=aD;n(1300096 Ez ck(bT,s(bu,bM))){n(1300097 HL n(1300099)FC G3(bt(gl)Gi d5=IZ(1300100);bL(gl,d5,s(r,gE));}aV=0;n(1300102);B(ba,dk,aV);B(ba,gI,aV);n(1300103);bf=s(bu,hr);n(1300104);kR(ba,bf);n(1300105);y(ey su={s(bu,bM)Gw Gw};su.cI;su.eA()){bT=su.G2(1300106);rg(r,aT,bT,bf,gl);n(1300107);y(ey sv={a8(af(s(r,jI),bT),1)Gw Gw};sv.cI;sv.eA()){g7=sv.G2(1300108);bf=rh(r,ba,bT,aT,af(af(s(r,jM),bT),g7),bf);}n(1300109 Ez aP(bT Gb(1300110);st=af(s(bu,dG),a8(bT,1));
n(1300111);aT=ia(r,aT,st);n(1300112)FC jy=0,sg=a1(4);jy<sg;jy++){b8=bc(jy);n(1300113 Ez dz(gr(r,bf,b8),st)){n(1300114);mT(ba,Z(Du,b8),bf,a8(bT,1));}}}}Eb wH(D5 Ii bu,m dd){m a4,eT,bT,cQ,bZ;Ea(1300072 Ic 1300073);eT=s(bu,bM);n(1300074)Er Z(s(bu,bM),1)EA bT=Gd(1300075);cQ=re(r,aT,a4,mS(r,bu,bT),a8(dd,eT));p(cQ EF){n(1300077)En Z(dd,1)Fu(1300078 Ep(cQ);bZ=Fn;a4=EU}n(1300079);eT=F3(eT,bZ);n(1300080 Ez ck(bT,s(bu,bM))){n(1300081 HL Is(eT Eu dC(m cq){Y w En cq Eu wE(){m dR,W,yE=ap,aD,Km,dg,fT,di,fU,eW,sw,gx,fl,nj,k6,k7,nk,fQ,jz,ik,jA,k8,k9,fm,gy,cx,jt,DR=ap,he,DS=ap,yF,DT=ap,yG,DU=ap;
U*cl;ae*fi,*b8;Ea(11);wA=l5();kF=Ex;mB=Ex;mC=Ex;n(100032);nk=Fp "contestkit.annealing.Annealed" GI{hn,d7,tf,ht,hm,te},1 Ee(100035);B(nk,bP,Eh "__init__ self best cost tried accepted history",6,2,ac(qo(a[0],a[1],a[2],a[3],a[4],a[5])))Et nk));p2=nk;pY=Eh "geometric hot cold",2,dL,ac(xa(a[0],a[1]))Ee(100110);k6=Fp "contestkit.annealing._Chain" GI{nx,nB,nH,nD,d7,ho,hn,ht,hm},1 Ee(100113);B(k6,bP,Eh "__init__ self cost weights moves snapshot seed",6,3,ac(qq(a[0],a[1],a[2],a[3],a[4],a[5])))Ee(100125);B(k6,tq,Eh "run self iterations temperature",3,4,ac(qm(a[0],a[1],a[2])))Et k6));p0=k6;n(100144);k7=Fp "contestkit.annealing._Budget" GI{jK,hj,lf,lg,fp,gH},1 Ee(100147);B(k7,bP,Eh "__init__ self seconds iterations",3,5,ac(qr(a[0],a[1],a[2])))Ee(100154);B(k7,ti,Eh "next_batch self done",2,6,ac(qi(a[0],a[1])))Et k7));
p1=k7;kG=Ex;n(200011);eW=Fp "contestkit.grid.Grid" GI{gB,fu,ft,c3},1 Ee(200018)HV,bP,Eh "__init__ self height width",3,7,ac(qs(a[0],a[1],a[2])))Ee(200041)HV,hp,Eh "index self row column",3,8,ac(w7(a[0],a[1],a[2])))Ee(200047)HV,cm,Eh "cell self row column",3,9,ac(wY(a[0],a[1],a[2])))Ee(200051)HV,dG,Eh "cells self board",2,10,ac(wZ(a[0],a[1])))Ee(200062)HV,bM,Eh "count self board",2,11,ac(w0(a[0],a[1])))Ee(200067)HV,s9,Eh "check self board",2,12,ac(qg(a[0],a[1])))Ee(200072)HV,tj,Eh "offset self direction",2,13,ac(qn(a[0],a[1])))Ee(200079)HV,lx,Eh "shift self board direction",3,14,ac(qj(a[0],a[1],a[2])))Ee(200090)HV,th,Eh "neighbours self board",2,15,ac(qz(a[0],a[1])))Et eW));pW=eW;n(300028);fl=Fp "contestkit.backends.Backend" GI{cy},1 Ee(300031)Im,bP,Eh "__init__ self grid",2,16,ac(xr(a[0],a[1])))Ee(300034)Im,jP,Eh G6,17,ac(qA(a[0],a[1]))Jl
n(300038)Im,iu,Eh Jc,18,ac(xs(a[0],a[1])))Ee(300042)Im,fs,Eh FX,19,ac(qh(a[0],a[1],a[2])))Ee(300046)Im,hs,Eh FN,20,ac(xt(a[0],a[1],a[2])))Ee(300050)Im,lo,Eh FB,21,ac(qB(a[0],a[1],a[2])))Ee(300057)Im,lp,Eh FS,22,ac(qC(a[0],a[1])))Ee(300066)Im,sX,Eh "_no_cell self index",2,23,ac(qD(a[0],a[1])))Et fl));sw=fl;n(300070);gx=Fp "contestkit.backends.BigInts",{sw}GI 1 Ee(300073)J0,jP,Eh G6,24,ac(qE(a[0],a[1])))Ee(300077)J0,iu,Eh Jc,25,ac(xu(a[0],a[1])))Ee(300080)J0,fs,Eh FX,26,ac(p7(a[0],a[1],a[2])))Ee(300083)J0,hs,Eh FN,27,ac(xv(a[0],a[1],a[2])))Ee(300088)J0,lo,Eh FB,28,ac(qF(a[0],a[1],a[2]))Jl
n(300091)J0,lp,Eh FS,29,ac(qG(a[0],a[1])))Et gx));pX=gx;n(400015);jz=Fp "contestkit.cache.ReachCache" GI{gA,ny,hk,ir,ls},1 Ee(400022);B(jz,bP,Eh "__init__ self search capacity",3,30,ac(qH(a[0],a[1],a[2])),0,{100000})Ee(400032);B(jz,fn,Eh "__len__ self",1,31,ac(xE(a[0])))Ee(400035);B(jz,tl,Eh "reach self terrain start goal limit",5,32,ac(xF(a[0],a[1],a[2],a[3],a[4])))Et jz));p4=jz;n(500013);cx=Fp "contestkit._recording.Node" GI{ev,dH,gG,gF,bM,cs},1 Ee(500019)Ga,bP,Eh "__init__ self graph possible operator *operands count",hA,33,ac(kO(a[0],a[1],a[2],a[3],a[4],a[5])),0,{0})Ee(500028)Ga,la,Eh "__and__ self value",2,34,ac(xW(a[0],a[1])))Ee(500034)Ga,jD,Eh "__or__ self value",2,35,ac(xX(a[0],a[1])))Ee(500038)Ga,ld,Eh "__xor__ self value",2,36,ac(xY(a[0],a[1])))Ee(500042)Ga,sA,Eh "__invert__ self",1,37,ac(xZ(a[0]))Jl
n(500045)Ga,sB,Eh "__lshift__ self count",2,38,ac(x0(a[0],a[1])))Ee(500048)Ga,sD,Eh "__rshift__ self count",2,39,ac(x1(a[0],a[1])))Ee(500051)Ga,hh,Eh "__add__ self value",2,40,ac(x2(a[0],a[1])))Ee(500054)Ga,sC,(ad((jt=i5(cx,la)))?jt:fe(DR,"__and__")Ee(500055)Ga,nq,(ad((he=i5(cx,jD)))?he:fe(DS,"__or__")Ee(500056)Ga,sE,(ad((yF=i5(cx,ld)))?yF:fe(DT,"__xor__")Ee(500057)Ga,np,(ad((yG=i5(cx,hh)))?yG:fe(DU,"__add__")Ee(500059)Ga,sx,Eh "__bool__ self",1,41,ac(x3(a[0])))Ee(500062)Ga,lb,Eh "__eq__ self other",2,42,ac(x4(a[0],a[1])))))Ga,dU,A);cw(GP(cx));eN=cx;n(500066);k9=Fp "contestkit._recording.Graph" GI{gD,is,lv},1 Ee(500069);B(k9,bP,Eh "__init__ self full function arity",4,43,ac(qW(a[0],a[1],a[2],a[3])))Ee(500074);B(k9,tg,Eh "lift self value",2,44,ac(q1(a[0],a[1]))Jl
cw(GP(k9));mG=k9;n(600010);fm=Fp "contestkit._gates.Circuit" GI{io,jL,jO,fX,nw,hl,nK,li},1 Ee(600017)In,bP,Eh "__init__ self graph",2,45,ac(qX(a[0],a[1])))Ee(600030)In,tk,Eh "parts self",1,46,ac(q2(a[0])))Ee(600038)In,sW,Eh "_measure self",1,47,ac(q3(a[0])))Ee(600051)In,sO,Eh "_gate self node",2,48,ac(q9(a[0],a[1])))Ee(600067)In,nC,Eh "_ordered self node *operators",hA,49,ac(mQ(a[0],a[1],a[2])))Ee(600071)In,nt,Eh "_absorbs self user node *operators",hA,50,ac(mR(a[0],a[1],a[2],a[3])))Ee(600077)In,sN,Eh "_fits self user node operators",4,51,ac(rd(a[0],a[1],a[2],a[3])))Ee(600081)In,nG,Eh "_slot self node",2,52,ac(ra(a[0],a[1])))Et fm));mF=fm;n(700019);fg=Fp "contestkit.vectors.Vectors",{sw},{jN,iu,fs,hs},1 Ee(700022);B(fg,d6,Eh "__new__ cls grid",2,53,ac(xw(a[0],a[1]))Jl
n(700025);B(fg,bP,Eh "__init__ self grid",2,54,ac(qt(a[0],a[1])))Ee(700030);B(fg,jP,Eh G6,55,ac(qJ(a[0],a[1])))Ee(700034);B(fg,lo,Eh FB,56,ac(qK(a[0],a[1],a[2])))Ee(700037);B(fg,lp,Eh FS,57,ac(qL(a[0],a[1])))Et fg));mD=fg;n(800015);dR=Fp "contestkit._words.splitting._Number",{pR}GI 0))JA,nz,Ia JA,sM,pD)JA,za,hW({aw("negative"),(ad((W=i5(dR,nz)))?W:Hy JA,d6,Eh "__new__ _cls words negative",3,58,ac(xx(a[0],a[1],a[2])),0,{(ad((fQ=i5(dR,nz)))?fQ:Hy)JA,zd,vR(0))JA,zc,vR(1 Et dR Ee(900009);gy=Fp "contestkit.slides.Slides" GI{sR,eu,jG,in},1 Ee(900016)J1,bP,Eh "__init__ self grid ice",3,59,ac(qY(a[0],a[1],a[2]))Jl
n(900022)J1,jS,Eh "stops self skaters",2,60,ac(qZ(a[0],a[1])))Ee(900051)J1,tu,Eh "starts self stops",2,61,ac(rb(a[0],a[1])))Ee(900060)J1,tv,Eh "stoppers self skaters stops",3,62,ac(q4(a[0],a[1],a[2])))Ee(900071)J1,sJ,Eh "_check self cells",2,63,ac(q5(a[0],a[1])))Ee(900075)J1,sZ,Eh "_rightward self skaters",2,64,ac(q6(a[0],a[1])))Et gy));kI=gy;n(1000006);nj=Fp "problems.ahc046.case.Case" GI{ly,jS,s3},1 Ee(1000009);B(nj,bP,Eh "__init__ self size stops",3,65,ac(qu(a[0],a[1],a[2])))Et nj));pZ=nj;ds{n(1100017)Hq&zx))({aw("No module named 'pypyjit'")}));EZ{aD=FE(1100018 Ez l4(aD,m(&uh))){}aH{br(aD);}}aV=0;bk=4;dg=8;cl=Ex;n IK)EV(aw("MSA"));aR.E1 IK)){fi=Fg(aR.a2);n IK)GC(aw("UDLR"));d4.E1 IK)){b8=Fg(d4.a2);n IK G5(cl,fJ({c0(fi),I7 ' '),c0(b8)}));
}}pQ=cl;n(1200012);ik=Fp "problems.ahc046.route.Errand" GI{hq,hr,dG,bM},1 Ee(1200015);B(ik,bP,Eh "__init__ self start target",3,66,ac(qM(a[0],a[1],a[2])))Ee(1200021);B(ik,ta,Eh "copy_from self other",2,67,ac(qN(a[0],a[1])))Ee(1200028);B(ik,nR,Eh "insert self position cell",3,68,ac(qO(a[0],a[1],a[2])))Ee(1200034);B(ik,lt,Eh "remove self position",2,69,ac(qP(a[0],a[1])))Et ik));mE=ik;n(1200040);jA=Fp "problems.ahc046.route.Route" GI{fr,dk,lj,lz,lk,jR,gI},1 Ee(1200043);B(jA,bP,Eh "__init__ self errand longest size",4,70,ac(qQ(a[0],a[1],a[2],a[3])))Ee(1200054);B(jA,tm,Eh "record self action stand altered",4,71,ac(qR(a[0],a[1],a[2],a[3])))Ee(1200060);B(jA,to,Eh "rely_on self cell",2,72,ac(qS(a[0],a[1])))Et jA));p5=jA;n(1300019);fT=Fp "problems.ahc046.rink.Rink" GI{cy,gA,nF,nJ,nN,nE,fs,nM,lA,nP,gE,ip,nv,nu,gC,jM,nI,jI,jH},1));
n(1300022)IP,bP,Eh "__init__ self backend cached",3,73,ac(qv(a[0],a[1],a[2])))Ee(1300061)IP,s5,Eh "beside self cell direction",3,74,ac(p8(a[0],a[1],a[2])))Ee(1300066)IP,dk,dC(Eh "length self ice errand limit",4,75,ac(wH(a[0],a[1],a[2],a[3]))))Ee(1300085)IP,tn,dC(Eh "recover self ice route savings",4,76,ac(wI(a[0],a[1],a[2],a[3]))))Ee(1300116)IP,sQ,Eh "_goal self errand leg",3,77,ac(p9(a[0],a[1],a[2])))Ee(1300120)IP,sH,dC(Eh "_add_savings self ice leg end savings",5,78,ac(wJ(a[0],a[1],a[2],a[3],a[4]))))Ee(1300133)IP,s2,dC(Eh "_undo_move self route leg ice sources stop",6,79,ac(wK(a[0],a[1],a[2],a[3],a[4],a[5]))))Et fT));pS=fT;n(1400020);k8=Fp "problems.ahc046.plan.Block" GI{bE,fY,cm},1 Ee(1400023);B(k8,bP,Eh "__init__ self route",2,80,ac(qT(a[0],a[1])))Ee(1400027);B(k8,ts,Eh "set self route position cell",4,81,ac(qU(a[0],a[1],a[2],a[3])))Et k8));
kH=k8;n(1400033);di=Fp "problems.ahc046.plan.Plan" GI{d8,b2,eZ,ll,fq,fZ,eu,iq,it,nA,le},1 Ee(1400040)F9,bP,Eh "__init__ self rink stops",3,82,ac(qw(a[0],a[1],a[2])))Ee(1400060)F9,d7,Eh "cost self",1,83,ac(qk(a[0])))Ee(1400064)F9,tt,Eh "snapshot self",1,84,ac(xh(a[0])))Ee(1400075)F9,s8,dC(Eh "change self old new allowance",4,85,ac(wM(a[0],a[1],a[2],a[3]))))Ee(1400110)F9,lu,Eh "reroute self index",2,86,ac(ql(a[0],a[1])))Ee(1400119)F9,sS,Eh "_has_room self old new",3,87,ac(qa(a[0],a[1],a[2])))Ee(1400126)F9,sU,Eh "_last_affected self old new",3,88,ac(qb(a[0],a[1],a[2])))Ee(1400131)F9,s1,Eh "_spoilt self old new",3,89,ac(qc(a[0],a[1],a[2])))Ee(1400139)F9,sV,dC(Eh "_losses self spoilt old new budget",5,90,ac(wN(a[0],a[1],a[2],a[3],a[4]))))Ee(1400160)F9,sP,Eh "_gather_promising self end",2,91,ac(qd(a[0],a[1]))Jl
n(1400164)F9,s0,Eh "_saving self index cell",3,92,ac(qe(a[0],a[1],a[2])))Ee(1400172)F9,sT,dC(Eh "_ice_after self index old new",4,93,ac(wO(a[0],a[1],a[2],a[3]))))Ee(1400181)F9,sL,dC(Eh "_difference self index old new most",5,94,ac(wP(a[0],a[1],a[2],a[3],a[4]))))Ee(1400197)F9,sK,dC(Eh "_commit self redone old new",4,95,ac(wQ(a[0],a[1],a[2],a[3]))))Ee(1400215)F9,sY,dC(Eh "_recover self index",2,96,ac(wR(a[0],a[1]))))Et di));pT=di;mH=pE;n(1500027);fU=Fp "problems.ahc046.moves.Moves" GI{fo,jJ,gz,lh},1 Ee(1500030)IQ,bP,Eh "__init__ self plan",2,97,ac(qx(a[0],a[1])))Ee(1500037)IQ,nL,dC(Eh "add self random allowance",3,98,ac(wS(a[0],a[1],a[2]))))Ee(1500052)IQ,tb,dC(Eh "delete self random allowance",3,99,ac(wT(a[0],a[1],a[2]))))Ee(1500060)IQ,lx,dC(Eh "shift self random allowance",3,100,ac(wU(a[0],a[1],a[2])))Jl
n(1500079)IQ,tp,dC(Eh "retime self random allowance",3,101,ac(wV(a[0],a[1],a[2]))))Ee(1500095)IQ,lu,Eh "reroute self random allowance",3,102,ac(xi(a[0],a[1],a[2])))Ee(1500099)IQ,sI,Eh "_any_block self random",2,103,ac(qf(a[0],a[1])))Et fU));pU=fU;p6=A;wB=Eh "solve case rink seconds iterations temperatures",5,dL,0,0,{IX,Gk{pO,pP})}));pV=Eh "improve plan seconds iterations temperatures",4,dL,0,0,{IX,Gk{pO,pP})}Ee(1600038);wW()En A);}ab status H6*iI){o AQ(iI,[]{uC({&kF,&mB,&mC,&kG,&pR,&pQ,&pS,&pT,&pU,&wB,&pV,&pW,&pX,&mD,&fg,&pY,&pZ,&p0,&p1,&p2,&p3,&p4,&p5,&mE,&kH,&p6,&g6,&mF,&mG,&kI,&mH,&eN});Ds();wF();wG();wE();Eo
}}
int main(int,char**words){return python::status(words);}
