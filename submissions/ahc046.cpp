// Generated from Python by judgepack, whose C++ runtime is model-written.
/*
"""AHC046, Skating with Blocks, by the method of thunder's talk: annealing over bitboard BFS."""

from __future__ import annotations

import sys

from contestkit import Grid, Vectors, fastest_backend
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
    rink = Rink(backend)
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
#define N bool
#define V void
#define ac int
#define ai double
#define aj const
#define al inline
#define ao struct
#define aw char
#define ay false
#define az true
#define aC auto
#define aI else
#define bc constexpr
#define bn template
#define br nullptr
#define bv sizeof
#define bP while
#define de continue
#define dq try
#define dr catch
#define dA break
#define e0 using
#define fz class
#define fR goto
#define gF operator
#define gP throw
#define hs static
#define hN __builtin_clzll
#define hP mutable
#define jU char32_t
#define jW extern
#define kX switch
#define l1 __builtin_fabs
#define n5 unsigned
#define n6 default
#define oF __builtin_prefetch
#define uS __builtin_inf
#define vg __builtin_fmod
#define zZ __builtin_frame_address
#define Ab __builtin_constant_p
#define AD __builtin_sub_overflow
#define AE __builtin_add_overflow
#define AM __builtin_mul_overflow
#define A6 __builtin_copysign
#define Ed ,[](O*f,J a)->m{o
#define Ee );o ax(q.av,q.K,q.M,{u.n[0]
#define Ef );}));S
#define Eg u.n[0],u.n[1
#define Eh m r,m
#define Ei a,m b
#define Ej (a[0]
#define Ek p(q.M==
#define El Z x;n
#define Em o x(B);}m
#define En y(t i=0;i
#define Eo );A(r
#define Ep ));n
#define Eq ,u.n
#define Er ,dj,w("__repr__",1,1
#define Es a,b)
#define Et m(w(
#define Eu m a){o
#define Ev ;y(t aP=0,bJ=aX(
#define Ew });}
#define Ex a->v
#define Ey ,a[1]
#define Ez );{aC aY=cJ<2>
#define EA ;o x(
#define EB );aP<bJ;aP++){
#define EC ah(bk,
#define ED aF({})
#define EE );}m
#define EF [[noreturn]]ar V
#define EG ;y(Y->aU=aA(Y->Q);Y->aU.aQ();n(
#define EH );p(
#define EI ;}E m
#define EJ D m
#define EK ;by(b1(m(&bd))(
#define EL ;o ax(q.av,q.K,q.M
#define EM )));cC(F<H>
#define EN aj aw*
#define EO ,eY,w("__iter__",1,1
#define EP (q.K
#define EQ kX(Y->cg){case 1:fR fm;}n
#define ER ;fm:Y->cg=0;}o aq;});Y->Q
#define ES .G(B)
#define ET ;}al
#define EU ;i++)
#define EV )ah(bd,
#define EW ,fX,w("__contains__",2,1
#define EX (a)->
#define EY ,dT,w("__hash__",1,1
#define EZ m a){p(
#define E0 ;}ar
#define E1 y(at i=0;i
#define E2 aD,m aH
#define E3 aY.n[1];
#define E4 );},0,{
#define E5 ;y(aA aU=aA
#define E6 a->bH
#define E7 };ao
#define E8 ,2,1
#define E9 }dr(cV)
#define Fa );}E
#define Fb aQ();n
#define Fc a,t b
#define Fd F<T>
#define Fe aC Y=new(dO(bv
#define Ff bn<bf dJ=c5
#define Fg ,hd,w("__compare__",3,1
#define Fh ,fZ,w("__len__",1,1
#define Fi ([](cX*K)->m{aC Y=(
#define Fj a){o
#define Fk s(r
#define Fl a,b
#define Fm ;o b
#define Fn aU.a8;n
#define Fo aI p(
#define Fp ad(b)
#define Fq F<af>
#define Fr ->ab[i]
#define Fs *0x9E3779B97F4A7C15
#define Ft m a,bf b
#define Fu p(cR c,d;eK(a,c)&&eK(b,d
#define Fv a2(a)
#define Fw aY.n[0]
#define Fx ;y(t cF=0,fo=aX(
#define Fy aj bp*
#define Fz bc m
#define FA );}n
#define FB m(cB(
#define FC aB==b7||aB==dL
#define FD fY,w("__getitem__"
#define FE m c
#define FF {o aJ(bZ(a,b))
#define FG m a6,m ca)
#define FH y(ac i=0;i
#define FI );o
#define FJ }));S
#define FK G(a
#define FL bb(aP);n
#define FM c0;fR id;}p(0){id:;n
#define FN bo,m cE)
#define FO };c3.cW;c3.e6())
#define FP ){p(
#define FQ m a
#define FR a->end
#define FS );cF<fo;cF++){
#define FT a->cH
#define FU ,&eE};H
#define FV )){n
#define FW bt(a[2]
#define FX }bn<ac bq
#define FY ;}D N
#define FZ b))
#define F0 ;A(cQ
#define F1 H*C=bl(a
#define F2 C->a7
#define F3 ->ab
#define F4 bM(a
#define F5 t c
#define F6 aL,m
#define F7 X<U>
#define F8 y(t i
#define F9 ap->v
#define Ga aS(a)
#define Gb b->v
#define Gc aj{o ab[i];}aj m*begin()aj{o ab;}aj m*end()aj
#define Gd ->bL[i]
#define Ge {o eq(b)
#define Gf ;A(cv
#define Gg ;bX=W<c4>(bX,g8(r,s(aH,bu),aD,aH,a0(cO,bX)))
#define Gh ai a,ai b
#define Gi a->C
#define Gj c->v
#define Gk target[i]
#define Gl F<H>
#define Gm F<bU>
#define Gn ,&dN};H
#define Go a->z
#define Gp ){o x(B
#define Gq a->cc
#define Gr F<U>(a)
#define Gs ad(c)
#define Gt ,m cP,m d5,m g4)
#define Gu p(!b9(c0,ge))gP;o aq;
#define Gv std::initializer_list
#define Gw cd(a)
#define Gx cm(a)
#define Gy ,au)
#define Gz bS,w("__init__"
#define GA m fP,T*bR,m ji,m xh,m cP,m mL,m d5,m kE
#define GB bm(
#define GC d9,w("__new__"
#define GD hm,w("index",4
#define GE ;}o x
#define GF ;y(aA d7=aA
#define GG ;a3=aa(s(r,bN),ak);n
#define GH o ay
#define GI a.R
#define GJ X<af>
#define GK X<am
#define GL ,io,w("__name__",1,hv
#define GM jA,w("__rmul__"
#define GN ;by(m(&iT
#define GO (aa(s(r,f0),s(aZ,cs))
#define GP o c
#define GQ y(;;){n
#define GR i1(f,a,1)
#define GS Y->cg=1;o
#define GT {m Q
#define GU ,{},
#define GV ;A(Y->r
#define GW (-1)
#define GX o q(
#define GY ad(d
#define GZ t z
#define G0 C->cf
#define G1 );aO
#define G2 ==(aB==b7
#define G3 b5(a)
#define G4 kJ,m aZ,m g7)
#define G5 W<c4>
#define G6 hc,w("__add__"
#define G7 jx,w("__mul__"
#define G8 ;bI=gu(s(r,eu),dh)
#define G9 Q){aC Y=i6
#define Ha ,n2,w("split self / sep maxsplit",3
#define Hb }E V
#define Hc (b,a)
#define Hd bn<fz
#define He a[2],a[3
#define Hf a->bB
#define Hg a->cl
#define Hh a->bK
#define Hi a->bL
#define Hj a8;n
#define Hk dv,m g6)
#define Hl ip)},0};d6.n<2;d6.n++){ca=d6.ab
#define Hm ;y(ac
#define Hn )i0(f,"is missing an argument");
#define Ho m d
#define Hp G(b
#define Hq bT,w("count"
#define Hr }E t
#define Hs ;}bn<bf dJ>m
#define Ht ;y(e5 c3=
#define Hu ;by(b1(m(
#define Hv )ah(iS,""
#define Hw ac c
#define Hx jS[n/64]>>n%64&1
#define Hy a))o
#define Hz U*ap
#define HA aS(b
#define HB s(aD,bu)
#define HC ff(yN,"_default_negative"))}))
#define HD bW<eX>
#define HE {o dP
#define HF ,ln,w("close",1,1
#define HG *end
#define HH a,c
#define HI a,...){va_list b;va_start(b,a);
#define HJ a->ek
#define HK az)
#define HL a2(b)
#define HM ,df(a)
#define HN ));}
#define HO m b
#define HP m r)
#define HQ n++
#define HR d->v
#define HS aB!=b7&&aB!=dL)
#define HT ,dZ(a,1)
#define HU ](t i)
#define HV (*a)[i]
#define HW c.v
#define HX 1LL<<62
#define HY ce(1,ak
#define HZ ;A(eW
#define H0 1])
#define H1 P n=hO(b
#define H2 (1200055
#define H3 )ah(gd,
#define H4 m bh,m cN)
#define H5 !C->cl[k])C->cl[k]=++C->iD
#define H6 b[i]
#define H7 am*a
#define H8 aW*a
#define H9 d);ct e(a),f(b
#define Ia an,aN,a9
#define Ib ;y(t
#define Ic =aa(s(r,ir),bF)
#define Id (aw*
#define Ie (aV(aF({0}),kH)
#define If a.v
#define Ig b.v
#define Ih ,B,B
#define Ii );a6=aa(s(r,hg),s(bh,ho));n(
#define Ij a))
#define Ik c,d
#define Il ->a7
#define Im ay)
#define In s(aH,bu)
#define Io s(aZ
#define Ip 2000019)
#define Iq et,w(
#define Ir ;}D t
#define Is ;}af
#define It ;A(fp
#define Iu ;A(fq
#define Iv bc ai
#define Iw C->gH
#define Ix )o cb
#define Iy m b2)
#define Iz o f->cT(f
#define IA n<end
#define IB a->gJ
#define IC b.R
#define ID f->f6
#define IE bx(
#define IF dB(a)
#define IG ,bt(u.n
#define IH (m*)b6
#define II m aT
#define IJ o az
#define IK a,at b)
#define IL ap->bB
#define IM db(0
#define IN e7 c(a
#define IO b9(a
#define IP ,jB,w("__setitem__",3,1
#define IQ ,C->bV
#define IR H*C
#define IS (1100011
#define IT o a
#define IU aC&ed:bj.jT)y(hr&a:ed
#define IV {am*c
#define IW ,a5)
#define IX ,aE("utf-8")
#define IY ;}}n
#define IZ ;A(fV
#define I0 ;A(fW
#define I1 ;an=
#define I2 [0])
#define I3 C->dK
#define I4 (*ap)[i]
#define I5 m fP,m qx,m xv,m gs)
#define I6 m xk(af*mN,m cP,m mL
#define I7 m xY,m xZ,m x0,m dF)
#define I8 end-n
#define I9 bb(cF);n
#define Ja bn<ac fy>ao
#define Jb a->aG
#define Jc a->gL
#define Jd F<a1>(b)
#define Je ez aB
#define Jf k[i]=l[i
#define Jg X<aW
#define Jh X<cZ
#define Ji aM(s(bG,ft)
#define Jj fi,m g5)
#define Jk ak,m
#define Jl aK);m
#define Jm kD,m ak)
#define Jn eR,s(eV,eb),s(eV,hk)
#define Jo b3,m a4)
#define Jp Y->aL=aL
#define Jq =hy(F<dc>(b)
#define Jr t d
#define Js m e
#define Jt m h6,m bR,m ji,m kE)
#define Ju p(!pe(c.W("{"),a,bC
#define Jv a[i]
#define Jw b,c
#define Jx cS::
#define Jy f.v
#define Jz bs)&&
#define JA target,
#define JB d.v
#define JC s(bh,bT)
#define JD ,jy,w("__next__",1,1
#define JE ,n1,w("rpartition",2
#define JF ;}p(
#define JG ;A(dQ
#define JH ck{t v
#define JI (t*)b6
#define JJ )de;p(
#define JK )dA;n
#define JL E bO
#define JM a,d
#define JN b){o
#define JO ap->aG
#define JP Z x
#define JQ "function",
#define JR gf(C,i
#define JS bl(b
#define JT X<a1
#define JU bD==
#define JV gn<in>
#define JW 1400068)
#define JX 1700059)
#define JY {o gk
#define JZ {a*c=(a*)dO(bv(a)
#define J0 ,ny,w("__str__",1,1
#define J1 ,1,dW
#define J2 ,&co,bv
#define J3 ,dp(fe
#define J4 };enum
#define J5 };H
#define J6 ;ao
#define J7 ;y(P
#define J8 ;A(gx
#define J9 ;kN(r,ak);
#define Ka aj m*ab
#define Kb aj V*
#define Kc ]()hP
#define Kd t n
#define Ke P b
#define Kf m bA)
#define Kg G(cb)
#define Kh o*this;
#define Ki b4 a)
#define Kj i].da
#define Kk a,J b
#define Kl a->ba
#define Km a->hE
#define Kn c[i
#define Ko ~0ULL
#define Kp ->dm
#define Kq ee()
#define Kr aA aU
#define Ks bj.iA
#define Kt e->hq
#define Ku g0(a,a)
#define Kv fj(bo
#define Kw xA(m jj,m xB,m xC
#define Kx dE,m cN
enum bf{yR,hc,k8,sA,yS,yT,hd,et,fX,yU,yV,nt,k9,la,yW,yX,yY,yZ,y0,fY,y1,dT,c4,im,sB,nu,bS,sC,y2,sD,eX,lb,eY,in,y3,fZ,sE,y4,y5,y6,jx,io,y7,y8,d9,jy,jz,y9,nv,sF,za,dj,zb,zc,zd,jA,nw,ze,zf,sG,zg,zh,sH,nx,sI,jB,ny,sJ,zi,zj,lc,nz,jC,sK,ld,ip,le,sL,jD,lf,lg,nA,nB,sM,lh,sN,sO,nC,sP,nD,zk,sQ,jE,sR,jF,sS,sT,sU,iq,sV,sW,sX,ea,sY,he,sZ,ir,s0,hf,s1,s2,nE,nF,gy,li,hg,nG,fr,nH,nI,s3,s4,is,s5,it,lj,nJ,jG,nK,jH,nL,s6,iu,jI,iv,s7,jJ,f0,jK,hh,nM,nN,nO,hi,s8,lk,nP,nQ,ll,s9,fs,ta,hj,hk,tb,ft,lm,tc,cj,cw,td,te,ln,nR,nS,tf,eb,bT,nT,tg,nU,eZ,lo,dG,th,nV,jL,eu,dU,lp,hl,ti,f1,hm,iw,nW,tj,nX,tk,zl,dk,tl,gz,nY,zm,tm,tn,dH,gA,to,gB,cs,tp,fu,fv,lq,tq,fw,dl,gC,hn,jM,nZ,n0,tr,ts,tt,jN,gD,tu,lr,ls,lt,tv,ev,bu,bN,n1,tw,tx,lu,ty,lv,lw,tz,n2,lx,ho,tA,tB,jO,fx,n3,gE,ix,hp,ly,jP,f2,f3,zn,n4,c5};
EN zo="__abs__,__add__,__and__,__bool__,__call__,__class__,__compare__,__constructor__,__contains__,__delete__,__divmod__,__enter__,__eq__,__exit__,__float__,__floordiv__,__format__,__ge__,__get__,__getitem__,__gt__,__hash__,__iadd__,__iand__,__imul__,__index__,__init__,__init_subclass__,__int__,__invert__,__ior__,__isub__,__iter__,__ixor__,__le__,__len__,__lshift__,__lt__,__missing__,__mod__,__mul__,__name__,__ne__,__neg__,__new__,__next__,__or__,__pow__,__radd__,__rand__,__rdivmod__,__repr__,__rfloordiv__,__rlshift__,__rmod__,__rmul__,__ror__,__rpow__,__rrshift__,__rshift__,__rsub__,__rtruediv__,__rxor__,__set__,__set_name__,__setitem__,__str__,__sub__,__subclasshook__,__truediv__,__xor__,_absorbs,_across,_add_savings,_all,_along,_answer,_any_block,_around,_began,_beside,_bits,_bounds,_check,_checked,_code_after,_commit,_default_negative,_difference,_draft,_field_defaults,_fields,_first_direction,_fits,_flickers,_gate,_gather_promising,_goal,_graph,_grid,_handy,_has_room,_ice,_ice_after,_iterations,_last_affected,_leg_moves,_length,_lengths,_losses,_measure,_moves,_nearby,_new,_ones,_only,_ordered,_plan,_random,_reach,_recover,_rightward,_rink,_saving,_savings,_search,_search_back,_seconds,_slot,_slots,_snapshot,_spoilt,_table,_trail_back,_trails,_undo_move,_unit,_uses,_values,_varies,_with_meetings,_with_stoppers,_zero,accepted,action_limit,actions,add,alter,altered,append,batch,beside,best,best_cost,bit_length,block_count,blocks,buffer,cell,cells,change,check,close,compile,compile_search,copy_from,cost,count,decode,delete,empty,errand,flush,full,function,gauss_next,getrandbits,graph,grid,handy,height,history,holds,index,inputs,insert,iterations,join,key,keys,length,lift,longest,lstrip,negative,neighbours,next_batch,no_block,nodes,note,nothing,number,offset,operands,operator,pack,parts,position,possible,progress,promising,random,read,readline,recall,record,recover,reliance,reliance_count,rely_on,remove,reroute,result,retime,rink,route,routes,rpartition,run,search,seed,set,shift,size,snapshot,split,stands,start,starts,stoppers,stops,stride,strip,target,toggle,tried,union,unpack,users,width,words,write";
EN zp[]={"contestkit/clock.py","contestkit/annealing.py","contestkit/grid.py","contestkit/backends.py","contestkit/_recording.py","contestkit/_gates.py","contestkit/vectors.py","contestkit/_words/splitting.py","contestkit/slides.py","problems/ahc046/case.py","problems/ahc046/jit.py","problems/ahc046/route.py","problems/ahc046/rink.py","problems/ahc046/lengths.py","problems/ahc046/plan.py","problems/ahc046/moves.py","main.py","problems/ahc046/solver.py","contestkit/fastest.py","contestkit/_budget.py","contestkit/_progress.py","contestkit/_checks.py"};bc N tC=1;bc N zq=0;
#define D al __attribute__((always_inline))
#define E __attribute__((noinline))
#define ar __attribute__((cold,noinline))
#define aJ(zr)__builtin_expect(!!(zr),1)
e0 bp=n5 aw;e0 at=n5;e0 t=long long;e0 P=n5 long long;e0 cR=__int128;e0 ew=n5 __int128 J6 H J6 ck{IR;E7 jQ:JH;};al P tD(t);E P tE(ai)J6 m;D N G(m,H&)J6 m{P R;m()=n6;Fz(P zs,ac):R(zs){}Fz(ac f4):R(P(f4)*2){}Fz(N zt):R(zt?0x5D:0x3D){}EJ(ck*zu):R(P(zu)+1){}EJ(t f4):R(aJ(t(P(f4)*2)>>1==f4)?P(f4)*2:tD(f4)){}EJ(ai tF){memcpy(&R,&tF,8);R+=896ULL<<52;R=R<<4|R>>60;p(!aJ((R&3)==3))R=tE(tF EE(Kb)=delete;N G(m dV)aj{o R==dV.R;}};e0 bO=m;e0 e1=Gv<m>;Fz B{0x1D,0};Fz cb{0x9D,0};Fz aq{0x7D,0 E7 n7:ck{ai cx;E7 c6{c6*aQ;aw*ba;P hq,f5,jR;N tG;P jS[1];E7 hr{aw*aQ,HG;c6*iy,*tH;P n;E7 iz{P*begin,HG;E7 T;al V aO(T*,m)J6 zv{iz*ab;P v,c7;V aO(V*begin,P f5 FP v==c7)ab=(iz*)realloc(ab,(c7=c7*2+64)*bv(iz));ab[v++]={(P*)begin,(P*)begin+f5/8};}E7 zw{hr jT[2][64];c6**tI[1<<18];c6*dI;zv n8,iA;aw*n9;P lz,oa,ob,cc,tJ,tK;};
#define zx __attribute__((no_sanitize_address))
ao b4{Ka;t v;m gF[HU Gc{o ab+v;}E7 T:JH;m*ab;t c7;E7 bU:JH;m ab[0];};EJ aa(T*,m);EJ aa(m,m);Fz bb(t);Ja tL{hs bc ac bq=fy==2?30:19,oc=fy==2?5:13,lA=64-fy*bq,lB=fy==2?1<<24:1<<12;hs D N G(m bY){o(bY.R&((1<<lA)-1))==oc;}hs EJ aa(m bY,t i){o bb(t(bY.R<<i*bq>>(64-bq))-lB);}hs EJ tM(Ka){P a=ab[0].R+2*lB,b=ab[1].R+2*lB,c=fy==3?ab[2].R+2*lB:0;p((a|b|c)&~((2ULL<<bq)-2))o aq;o{a<<(63-bq)|b<<(63-2*bq)|c<<(lA-1)|oc,0};}};e0 cS=tL<2>;e0 ec=tL<3>;D N b5(m);Hd iB=ck>D iB*F(m)J6 cy:b4{m e2[3];cy(aj cy&)=delete;cy(m bY FP b5(bY))ab=Gm(bY)F3,v=Gm(bY)->v;Fo ab=e2;Jx G(bY))v=2,e2[0]=Jx aa(bY,0),e2[1]=Jx aa(bY,1);aI v=3,e2[0]=ec::aa(bY,0),e2[1]=ec::aa(bY,1),e2[2]=ec::aa(bY,2);}};Ja ag{m n[fy+!fy];E7 U:JH;Kb aG;at cz;N bB;N tN;at gF[HU aj{o bB?((aj jU*)aG)[i]:((Fy)aG)[i];}E7 af:U{E7 jV:U{};
#define tO(ed,C,ap)({hs ed zy{{{&C},bv(ap)/bv(*ap)-1,ap,0,bv(*ap)>1,ay}};&zy;})
#define aE(ap)tO(af,au,ap)
#define zz(ap)tO(jV,bg,ap)
jW H au J6 tP{af lC[256];bp iC[256];tP(){FH<256 EU iC[i]=i,lC[i]={{{&au},1,iC+i,0,ay,ay}};}};E V fA(T*,t);E V*b6(P,N=Im;Ff>EJ W(m,m);E U*ht(H*,Kb,t,N=Im J6 bw{bp e2[64];bp*aG=e2;t v=0,c7=16;N bB=ay;bw()=n6;bw(aj bw&)=delete;E V fA(t od,N gG){gG|=bB;p(v+od<=c7&&gG==bB)o;c7=v+od<=64>>2*gG&&aG==e2&&!gG?64:2*v+od;bp*tQ=aG;p(c7!=64||gG)aG=(bp*)b6(c7<<2*gG,az EH gG==bB)memmove(aG,tQ,v<<2*bB);aI En<v EU((jU*)aG)[i]=tQ[i];bB=gG;}E bw&W(at cT){p(v==c7||cT>255)fA(1,cT>255 EH bB)((jU*)aG)[v++]=cT;aI aG[v++]=cT;Kh}E bw&W(aj aw*iC,t z=-1){p(z<0)z=strlen(iC);p(v+z>c7)fA(z,ay EH!bB)memcpy(aG+v,iC,z),v+=z;aI En<z EU W(at(bp(iC[i])));Kh}E bw&W(U*ap,t ba=0,t cU=-1){p(cU<0)cU=F9;p(!IL)o W((aj aw*)ap->aG+ba,cU-ba);bP(ba<cU)W((*ap)[ba++]);Kh}Hz(IR){o ht(C,aG,v,bB)Is*Kq{o(af*)ap(&au);}};
jW H co J6 H:ck{EN bV;H*cf;at v;ac iD;N ef;N iE;short cl[c5];short gH[c5];m a7[c5];N eg[c5];T*dK,*oe;EN e3;H*hu;H(EN bV,H*cf=&co,at v=0,N ef=ay,N iE=Im;};al b4 bC(T*);al b4 bC(e1)J6 J{Ka;ac v,c8;J(Ka,ac v,ac c8):ab(ab),v(v),c8(c8){}J(e1 tR,ac c8=0):J(tR.begin(),bC(tR).v-2*c8,c8){}m gF[HU Gc{o ab+v;}J4 D6{of=-2,hv,eh,dW J4 D7{gI=-2,iF E7 O:ck{m(*cT)(O*,J);ac f6,M;V*dy;EN og;T*jX;};
#define ae(...)[](O*f,J a)->m{o __VA_ARGS__;}
Fz tS{0xBD,0 E7 dX:ck{m w,K;};al m cG(m,J);E m jY(m,m,J)J6 I{m av,K;ac M;EJ gF()(J u)aj{O*f=F<O>(av EH!M)o cG(av,u EH u.c8||u.v>7||ID!=u.v+1)o jY(av,K,u);m tT[8];FH<=u.v EU tT[i]=i?u[i-1]:K;Iz,J(tT,u.v+1,0 HN E7 dz:ck{m f7;ac fB;E7 cV{};jW ac fB J6 Z{ac zA=fB;Hd iB>D iB gF()(iB f8){o fB=zA,f8;}};al m bi(m)J6 hw:ck{m(*bi)(hw*);};D V n(ac);jW H a5;jW H bs;E m ei(m);E m aQ(m,m);D N ad(m);E m tU(m,t)J6 aA{m ex,a8;Kd;T*ab;aA()=n6;D aA(m hx):ex(hx),n(0),ab(G(hx IW?Fd(hx):br FP!ab&&b5(hx)&&!G(hx,Jz!G(hx Gy)ex=ei(hx),n=-1 FY aQ(FP!ab)o ad(a8=n<0?bi(ex):tU(ex,HQ)EH n>=ab->v)GH;o a8=ab F3[HQ],az;}aA&begin(){Kh}ac end(){o 0;}N gF!=(ac){o aQ();}V gF++(){}m gF*(){o a8;}};
Ja oh{m ab[fy];ac n;};D N bZ(m,m);D N a2(m);ar ag<3>oi(m,m,m);D t aS(m);JL c9(m);Ff>EJ a0(m,m);Ff>EJ aV(m,m);Ff>EJ iG(m,m);EJ e4(m)J6 e5{m a8,f9;t cW;e5()=n6;D e5(m ba,m cU,m ey FP!aJ(bZ(ba,cU)&&a2(ey)&&ey.R)){ag<3>oj=oi(ba,cU,ey);a8=oj.n[0],f9=oj.n[1],cW=aS(oj.n[2]FI;}t v=aS(ey),lD=aS(cU)-aS(ba EH v<0)v=-v,lD=-lD;a8=ba,f9=ey,cW=lD>0?(lD-1)/v+1:0;}hs D e5 D8(ag<3>hy){m ba=c9(hy.n I2,cU=c9(hy.n[H0,ey=c9(hy.n[2]EH ey.G(0))o{ba,cU,ey};m tV=a0(ba,ey);o{a0(tV,aV(iG(a0(ba,cU),ey),ey)),tV,e4(ey)};}D V e6(){cW--,a8=W(a8,f9);}E7 cX:hw{m(*tW)(cX*);m tX,f8;ac cg;N iH;J4 ez{eA=1,b7,ok,hz,tY=6,dL=13};
#define iI(bD,aB)aJ(bZ(a,b))?t(a.R)bD t(b.R):tZ(a,b)?t0(a)bD t0(b):lE(bD):hA(a,b,aB)
ao ol:b4{m e2[8];D ol(T*lF){m*t1=lF->v<=8?e2:IH(lF->v*8);y(ab=t1,v=0;v<lF->v&&ad(t1[v]=bi(lF F3[v]));)v++;}J4 zB{t2,zC,D9 E7 hB{m da,cx;E7 a1:jQ{hB*cH;at*cl;t*bH;at bK,bQ,end,dI;E7 jZ{at n,f9,j0;D jZ(P cT,at bK){P iJ=(cT>>6)Fs;n=((iJ>>32)*(bK+1ULL)>>32)+(cT&63);iJ=(iJ^iJ>>32)Fs;f9=iJ>>32|1,j0=(iJ|1U<<31)&~bK;}E7 ga{at aX;N lG;m t3;E7 cY:JH;P dm[0];E7 ct{P t4,*aG=&t4,cu;t v=1;ct(m bY FP b5(bY))aG=F<cY>(bY)Kp,v=F<cY>(bY)->v;aI t4=a2(bY)?aS(bY):bY.G(HK;cu=t(aG[v-H0>>63;}P gF[HU{o i<v?aG[i]:cu;}cR t5(t i=0){o ew((*this)[i+H0<<64|aG[i];}};
#define om __attribute__((noinline,optimize("O3")))
om bO dM(m,t);al bO db(m,m)J6 t6{m iK,j1;t6(m f4,GZ):iK(dM(f4,-z)),j1(db(f4,dM(iK,z))){}E7 lH{m t7,t8;};D N hC(m)J6 e7:cy{D e7(m bY):cy(hC(bY)?m(Jx oc,0):bY FP hC(bY))ab=Fd(bY)F3,v=Fd(bY)->v;}E7 fC{hs al fC*j2;m j3;fC*dy=j2;fC(m j3):j3(j3){j2=this;}~fC(){j2=dy;}};
#define lE(bD)tC&&(a.R&b.R&3)==3?cd(a)bD cd(b)
#define fD(w)(dJ==c5?w(a,b):zD(a,b,dJ,w))
ao eB{at iL[624],t9[624];ac cW;N ua;ck*lI;bO(*zE)(m lI,m cU);E7 dY:ck{eB*j4;E7 ub{t ba,cU;};Fz on{0xFD,0 E7 am:jQ{m*bL;t*bH;at z,cc,oo;E7 op{P uc,bK,ba,n;D op(am*lJ,t cT):uc(cT),bK(lJ->z-1),ba(cT&bK),n(ba){}D V e6(FP ba+9>bK||HQ==ba+9)n=ba=(ba*5+1+(uc>>=5))&bK;}E7 dc:ck{m ba,cU,bi;E7 lK{t ba,cU,bi,z;};al V e8(m*,aj m*,t);E V oq(m*,t)J6 j5{m*bL,*dI;t v;t e9;t j6=7;D V gb(m*j7,m*j8){*j7=*j8;p(e9)j7[e9]=j8[e9];Hb gb(m*j7,m*j8,GZ){e8(j7,j8,z EH e9)e8(j7+e9,j8+e9,z Fa V iM(m*bQ,GZ){oq(bQ,z EH e9)oq(bQ+e9,z);}E7 aW:ck{ac ej;aw ek;EN zF;bw hD,hE;t cc=0;t lL=0;aW*gJ=br;aW*hu=br;U*(*iN)(aW*,U*)=br;V*os=br;N iO=ay,ot=ay,ud=ay,lM=ay,ue=ay;};e0 uf=V(*)();
#define ou
#ifdef __x86_64__
#ifdef __linux__
#ifndef __clang__
#undef ou
#define ou __attribute__((target("avx2")))
#endif
#endif
#endif
e0 b8=P __attribute__((vector_size(32),aligned(8)))J6 dd:ck{GZ;b8 gK[0];E7 cZ:ck{dd*gL;J4 Ea{ug=4,uh,ui};al J dZ(J,ac)J6 fE{b8 zG,aL;t ed;b8*JA*ex,*bK,*dZ,*dV;E7 eC{t iP,z,ov;b8*cl,*f8;fE*ow,*lN,HG;};
#define hF(z)_Pragma("GCC unroll 2")y(t i=0;i<(bq?bq:z);i++)
JL el(cR)J6 gc{cR em;m dV;D gc(cR em,m dV):em(em),dV(dV){}D gc(m cx):em(aS(cx)),dV(aJ(a2(cx))?aq:cx){}EJ ox()aj{o ad(dV)?dV:el(em);}};zw bj;H co{"object",br,bv(ck)J5 a5{"list" J2(T)J5 bs{"tuple" J5 au{"str" J5 lO{"bytes_like" J5 bg{"bytes",&lO};tP oy;H*hG;H*lP;H cp{"type" J5 uj{"NoneType" J5 uk{"NotImplementedType" J5 en{"int" J5 ul{"bool",&en J5 iQ{"float" J5 fF{JQ&co,0,az J5 fG{"method"};m c0;ac fB;H eD{"BaseException" J2(dz),az J5 eE{"Exception",&eD J5 lQ{"SystemExit",&eD J5 um{"ArithmeticError" FU gd{"OverflowError",&um J5 oz{"ZeroDivisionError",&um J5 un{"AssertionError" FU iR{"AttributeError" FU uo{"ImportError" FU zH{"ModuleNotFoundError",&uo J5 up{"LookupError" FU hH{"IndexError",&up J5 oA{"KeyError",&up J5 iS{"MemoryError",&eE};
H uq{"NameError" FU oB{"UnboundLocalError",&uq J5 hI{"OSError" FU zI{"FileNotFoundError",&hI J5 j9{"RuntimeError" FU iT{"NotImplementedError",&j9 J5 ge{"StopIteration" FU bk{"TypeError" FU bd{"ValueError" FU ur{"UnicodeError",&bd J5 zJ{"UnicodeDecodeError",&ur J5 oC{"UnicodeEncodeError",&ur};aw**zK;H dN{"iterator" J5 zL{"iterator" Gn oD{"generator" Gn us{"zip" Gn zM{"map" Gn zN{"dict_iterator" Gn b0{"dict" J2(a1),ay,az J5 hJ{"_IOBase" J5 eF{"BufferedIO",&hJ J5 zO{"set_like" J5 zP{"accumulate" Gn zQ{"list_iterator" Gn d0{"Random" J2(dY)J5 cA{"any_set",&zO J5 cq{"set",&cA,bv(am),ay,az J5 zR{"set_iterator" Gn d1{"slice" J5 dn{"TextIOWrapper",&hJ};aW*iU;aW*ka[3];m oE=aq;m iV=aq;m lR=aq;H zS{"UnsupportedOperation",&hI};
uf ut;uf uu;H zT{"str_iterator" Gn zU{"FileExistsError",&hI};m iW=aq;H hK{"Board" J5 cI{"VectorUnit"};N ad(Eu!a.G(aq)FY fH(Eu a.G(HK||a.G(Im;}N a2(Eu!(GI&1);}N bZ(m Ei){o!__builtin_expect((GI|IC)&1,0);}Fz bb(t Fj{P(a)*2,0};}t aS(Eu t(GI)>>1;}N b5(Eu!((GI-1)&7);}Hd a>a*F(HO){o(a*)(IC-1)ET V gM(V*a,Ke=8){bj.n8.aO(Es;}H::H(EN bV,H*cf,at v,N ef,N iE):ck{&cp},bV(bV),cf(cf),v(v),ef(ef),iE(iE){y(m&zV:a7)zV=aq;hu=lP,lP=this,e3=bV;gM(this,bv(H HN N G(FQ,H&C){o G3&&F EX C==&C FY iX(FQ,H&C){o aJ(b5(a))&&aJ(F(a)->C==&C);}D V zW(P a){y(Ke=a>>12,c=b+1;b<=c;b++){c6**d=bj.tI[b>>18];c6*e=d?d[b&262143]:br;p(!e||a-P(e->ba)>=e->f5)de;P n=Kt==e->f5?0:at(a-P(e->ba))/at(Kt EH(n+1)*Kt>e->f5||e->Hx)o;e->jS[n/64]|=1ULL<<n%64;e->jR+=Kt;p(!e->tG)Ks.aO(e->ba+n*Kt,Kt FI;}}
E zx V zX(){P a=bj.lz,b=bj.oa-a;iz c[8]J7 d=0,e=0;;){y(;e-d<8&&Ks.v;e++)oF((c[e%8]=Ks.ab[--Ks.v]).begin EH d==e)o;iz f=c[d++%8];y(volatile P*g=f.begin;g<f.end;g++)p(P h=*g;h-a<b)zW(h);}}E P zY(){aw*a=Id)zZ(0);Ks.aO(a,bj.n9-a)J7 i=0;i<bj.n8.v EU{iz b=bj.n8.ab[i];Ks.aO(b.begin,(b.end-b.begin)*8);}zX(FI bj.n9-a;Hb uv(c6*a,c6*b){P c=P(Kl),end=c+a->f5;p(c<bj.lz||!bj.lz)bj.lz=c;p(end>bj.oa)bj.oa=end J7 d=(c+4095)>>12;d<<12<end;d++){c6**&e=bj.tI[d>>18];p(!e)e=(c6**)calloc(1<<18,8);e[d&262143]=b;}Hb uw(){y(IU)y(c6*b=a.iy;b;b=b->aQ)b->jR=0,memset(b->jS,0,(b->f5/b->hq+63)/64*8);__builtin_unwind_init();P c=zY();y(IU){y(c6**d=&a.iy;c6*b=*d;FP b->jR){c+=b->jR>>2*b->tG,d=&b->aQ;de;}*d=b->aQ;uv(b,br EH&a==ed||bj.ob>256)free(b);aI b->aQ=bj.dI,bj.dI=b,bj.ob++;}a={br,br,a.iy,a.iy,0};}bj.cc=0,bj.tJ=c;}E H*gf(IR,t a FP I3)IT<I3->v?Gl(I3 F3[a]):br;bP(C&&a--)C=G0;o C;}
E N gg(IR,H*a){F8=0;H*b=JR)EU p(b==a)IJ;GH;}EF ah(H&,EN,...);D V*dO(P,N=Im;Hd a>D a*eG(H&C,Ke=0)JZ+b);c->C=&C;GP;}V*b6(P a,N JN dO(Es;}E T*iY(t a FP a>>43 Hv);N b=a<=12;F5=a?a:2;T*d=eG<T>(a5,b?c*8:0);d F3=b?(m*)(d+1):IH(a*8);HR=JM->c7=c;o d;}E T*gN(Ki{T*b=iY(If);En<If EU b Fr=Jv Fm;}b4 bC(e1 Fj{a.begin(),a.end()-a.begin()};}b4 bC(T*aF){o{aF F3,aF->v}ET T*aF(e1 Fj gN(bC(a HN V fA(T*Fc FP b<=a->c7)o;p(b>>43 Hv EH F5=a->c7+a->c7/2+4;b<c)b=c;m*d=IH(b*8 EH Ex)memcpy(d,a->ab,a->v*8);a F3=d,a->c7=b;}V aO(T*Ei FP!aJ(a->v<a->c7))fA(a,Ex+1);a F3[Ex++]=b;}EJ ux(b4 Fj If==2?Jx tM(a.ab):If==3?ec::tM(a.ab):aq EI uy(Ki{bU*b=eG<bU>(bs,If*8);y(FE:a)b F3[Gb++]=c Fm EI hL(Ki{HO=ux(a FI Fp?b:uy(a Fa N lS(Kb Fc){bp c=0;En<b EU c|=((Fy)a)[i];GP<128;}
al N uz(at Fj a-0xDC80<128 ET N uA(at Fj a-0xD800<0x800;}E N oG(bw&a,Hz FP!IL&&lS(JO,F9))IT.W(ap),az;N b=az;En<F9 EU{at c=I4;ac d=uz(c)?0:(c>127)+(c>0x7FF)+(c>0xFFFF);b&=!d||!uA(c);a.W(bp(d?0xFF80>>d|c>>6*d:c));bP(d--)a.W(128|(c>>6*d&63));}o b E0 EN dp(af*ap){bw a;oG(a,ap FI(EN)a.W("",1).Kq->aG E0 af*z0(at a){bw b Fm.W(a).Kq;}D af*IE at Fj aJ(a<256)?oy.lC+a:z0(a Fa U*oH(IR,Kb Fc,N c){U*d=eG<U>(*C,8*(C==hG));HR=b,d->aG=JM->bB=c;o d;}Hd iB>D iB*iZ(H&,P=0);al U*uB(IR,t a,N b FP a>>46 Hv EH C==hG)o oH(C,b6(a,HK,a,Im;U*c=iZ<U>(*C,(a<<2*b)+1);Gj=HH->aG=c+1,c->bB=b;GP;}U*ht(IR,Kb Fc,N c FP b==1&&!c&&C==&au)o IE*(Fy)a);U*d=uB(C,Jw EH b)memcpy((V*)d->aG,a,b<<2*c);o d ET ac lT(bp Fj a<0xC2||a>0xF4?1:2+(a>0xDF)+(a>0xEF)ET ac uC(Fy Fc){Hw=1,d=*a,e=d==0xE0?0xA0:d==0xF0?0x90:0x80;ac f=d==0xED?0x9F:d==0xF4?0x8F:0xBF;bP(c<lT(d)&&c<b&&a[c]>=e&&a[c]<=f)c++,e=0x80,f=0xBF;GP;}
E af*kb(Kb Fc FP lS(Es)o(af*)ht(&au,Es;bw c;y(Fy n=(Fy)a,HG=n+b;IA;){ac d=uC(n,I8);at e=*HQ;p(d>1&&d==lT(e))y(e&=127>>d;--d;)e=e<<6|(*HQ&63);Fo e>127)e+=0xDC00;c.W(e);}GP.Kq E0 af*lU(EN ap){o kb(ap,strlen(ap))E0 af*uD(EN a,va_list b){va_list c;va_copy(c,b);ac d=vsnprintf(br,0,a,c);aw*e=Id)b6(d+1,HK;vsnprintf(e,d+1,a,b);o lU(e)E0 af*fa(EN HI o uD(Es E0 af*uE(O*Fj fa("%.*s",ac(strcspn(a->og," ")),a->og);}EF i0(O*f,EN a,EN b=""){EC "%s() %s%s",dp(uE(f)),Es;}V n(ac a){fB=a EI z1(O*f,J a){T*b=ED,*c=ED,*d=f->jX;FH<2*a.c8 EU aO(c,a[If+i]);EN e=f->og,*g=strchr(e,'/');t h=0,j=-1;N k=az,l=ay;bP((e=strchr(e,' '))){ac oI=strcspn(++e," ");p(*e=='/' JJ*e=='*' FP e[1]=='*')l=az;Fo oI>1)j=Gb,aO(b,hL({a.ab+h,If-h})),h=If;k=ay;de;}m cx=k&&h<If?a[h++]:aq;En<Gj&&(!g||e>g);i+=2){EN bV=dp(Fq(c Fr)EH strncmp(bV,e,oI)||bV[oI]JJ ad(cx))i0(f,"got multiple values for argument ",bV);cx=c F3[i+1],Gj-=2;memmove(c->ab+i,c->ab+i+2,(c->v-i)*8);}aO(b,cx)JF ID>Gb)i0(f,"got the wrong number of arguments" EH h<If)i0(f,"got too many positional arguments" EH Gj&&!l)i0(f,"got an unexpected keyword argument ",dp(Fq(c F3 I2));F8=Gb,n=d?HR:0;i--;FP i==j)de;m z2=--n<0?tS:d F3[n];p(!ad(b Fr)&&(b Fr=z2).G(tS)Hn}aO(Jw FI f->cT(f,J(b F3,Gb-!l,0 HN
m jY(m Ei,J c){ac z=HW+2*c.c8;Ho[8],*e=z<8?d:IH(z*8+8);e[0]=b;FH<z EU e[i+1]=Kn];o cG(a,J(e,HW+1,c.c8))ET V uF(H*Kk,bf c,bf d){aC e=[=](bf f){IT Il[f].G(co.a7[f]);};p((Ig||b.c8)&&(!e(c)||e(d)))EC "%s() takes no arguments",a->bV);}Hd a=ck>E a*hM(IR,Ke){m*c=(m*)dO(C->iD*8+b)Hm i=C->iD;i--;)*c++=aq;((ck*)c)->C=C;o(a*)c;}m uG(H*Kk FP!Ex)EC "cannot create '%s' instances",a->bV EH a->cf==&co)uF(Fl,d9,bS FI hM(a,Ex)FY gh(Eu(GI&3)==3 ET N eH(Eu Jx FK)||ec::FK)||FK,bs Fa H*z3(EZ Fv)o&en;p(gh(Hy&iQ;p(eH(Hy&bs;o fH(a)?&ul:a ES?&uj:&uk;}D H*bl(Eu aJ(b5(a))?F EX C:z3(a)FY b9(FQ,H&C){o(aJ(b5(a))&&(aJ(F(a)->C==&C)||F EX G0==&C))||gg(bl(a),&C)EI oJ(m w,FQ){dX*b=eG<dX>(fG);b->w=w,b->K=a Fm;}
E m gO(m,m,H*);E m uH(m Ei,J c FP FK,fF)&&F<O>EX M>0)o jY(Fl,c FI cG(gO(Fl,bl(FZ,c)EI bM(Ft,J c={}){Ho=bl EX a7[b];o GY)?uH(d,HH):aq;}m gO(m Ei,IR FP FK,fF)){Hw=F<O>EX M;p(c==of)o oJ(a,C EH!c||!Fp)IT;GP==hv?cG(a,{b}):oJ(Es;}Ho=F4,y0,{Fp?b:B,C}FI GY)?d:a EI z4(IR,J a FP C->eg[et])o cG(F2[et],a);HO=F2[d9],c;p(b.G(co.a7[d9]))c=uG(C,a);Fo!b9(c=jY(gO(b,aq,C),C,a),*C))GP;Ho=bl(c)Il[bS];p(!uH(d,c,a)ES)EC "__init__() should return None" FI c ET EN df(Eu bl EX bV EI z5(FQ,J b FP FK,fF)){O*f=F<O>(a EH ID==gI)Iz,b);Hw=ID-Ig;p(b.c8||c<0||ID>8||!f->jX||c>f->jX->v)o z1(f,b);Ho[8];FH<ID EU d[i]=i<Ig?H6:f->jX F3[f->jX->v-ID+i];Iz,J(d,ID,0 HN p(FK,fG))o jY(F<dX>EX w,F<dX>EX K,b EH FK,cp))o z4(Gl(a),b);Js=F4,yS,b EH!ad(e))EC "'%s' object is not callable" HM FI e;}
m cG(FQ,J b FP O*f=F<O>(a);iX(a,fF)&&aJ(f->f6==b.v&&!b.c8))Iz,b FI z5(Es;}EF by(EZ FK,cp)&&gg(Gl(a),&eD))a=cG(a,{}EH!IO,eD))EC "exceptions must derive from BaseException" EH!F<dz>EX fB)F<dz>EX fB=fB;c0=a;gP cV()E0 m lV(H*Kk){dz*c=hM<dz>(a,bv(dz));c->f7=hL({b.ab,Ig}FI c;}EF lW(H&C,FQ){by(lV(&C,{a}HN V ah(H&C,EN HI lW(C,uD(Es Fa V z6(V*a,Ke){
#ifdef __GLIBC__
P c=P(a)&-4096,end=b>>25?P(a)+b:P(sbrk(0)EH end!=bj.tK&&c<end)madvise((V*)c,(bj.tK=end)-c,MADV_HUGEPAGE);
#endif
}E c6*uI(hr&a,Ke,N c){N d=b>8192;P e=bv(c6)+(d?8:1024),f=d?b:65536;c6*g=d?br:bj.dI;p(g)bj.dI=g->aQ,bj.ob--,memset(g,0,e+f);Fo b>>46||!(g=(c6*)calloc(e+f,1))Hv);z6(g,e+f);*g={a.iy,Id)g+e,b,f,0,c,{}};uv(g,a.iy=g);bj.cc+=f;o g;Hb z7(hr&a,Ke,N c){y(;c6*d=a.tH;a.tH=d->aQ,a.n=0){P&n=a.n,z=d->jR+b>d->f5?0:d->f5/b;bP(n<z&&d->Hx)HQ;a.aQ=d->ba+n*b;bP(n<z&&!(d->Hx))HQ;a.end=d->ba+n*b;p(P e=a.end-a.aQ){bj.cc+=e;memset(a.aQ,0,e);o;}}a.aQ=uI(Fl,c)->ba;a.end=a.aQ+65536/b*b;Hb*z8(P a,N b FP bj.cc>bj.tJ+(8<<20))uw(EH a>8192)o uI(bj.jT[b][0],a+8,b)->ba;P c=a<=256?3:61-hN(a-1),d=a?((a-1)>>c)+1:1;P e=d<<c;hr&f=bj.jT[b][a<=256?d:d+c*4+4];p(f.aQ==f.end)z7(f,e,b FI(f.aQ+=e)-e;}V*dO(P a,N b){
#ifdef COLLECT_ALWAYS
uw();
#endif
p(P c=(a+7)/8;a-1<256){hr&d=bj.jT[b][c];p(aJ(d.aQ!=d.end))o(d.aQ+=c*8)-c*8;}o z8(Es;}Hd a>a*iZ(H&C,Ke)JZ+b,HK;c->C=&C;GP;}P tE(ai a){n7*b=iZ<n7>(iQ);b->cx=a;o m(b).R FY eI(Eu gh(a)||FK,iQ);}D ai cd(EZ!aJ(a.R&2))o F<n7>EX cx;P R=(GI>>4|GI<<60)-(896ULL<<52);ai b;memcpy(&b,&R,8)Fm ET N cm(Eu Fv||fH(a)||FK,en)ET N kc(Eu eI(a)||Gx E0 V uJ(Gv<V*>a){y(V*b:a)gM(b)E0 V z9(){
#ifdef __GLIBC__
mallopt(M_MMAP_THRESHOLD,32<<20),mallopt(M_TOP_PAD,16<<20),mallopt(M_TRIM_THRESHOLD,128<<20);
#endif
}EJ GB e1 a){HO=ux(bC(a)FI Fp?b:uy(bC(a)Fa V Aa(FQ,m*b,ac z){Hw=0;y(Ho:aA(a)FP c==z EV "too many values to unpack (expected %d)",z);b[c++]=d JF c<z EV "not enough values to unpack (expected %d, got %d)",z,c);}D P hO(m Fc FP Ab(GI)&&Fv&&Ga<0)o b+aS(a FI GI>>1|GI<<63 ET N eo(Eu G3&&F EX G0==&lO ET N fI(Hz){o ap->C==&au ET m oK(U*a,Kd){o fI(a)?m(IE(*a)[n])):bb((*a)[n])EI kd(m Ei FP HL&&!G3?eH(a):HL&&FK,bs)){cy c(a EH P n=HA)+(HA)<0?HW:0);n<P(HW))GP[n]JF FK Gy||eo(Ij p(H1,0);n<P(F<U>EX v))o oK(Gr,n);F1);Ho=Iw[fY]>0?cG(F2[fY],{Fl}):F4,fY,{b}EH!GY))EC "'%s' object is not subscriptable" IQ FI d;}m aa(m a,m b){p(Ab(IC)&&IC<=4&&a2(FZ{Kd=HA EH n<2&&Jx FK))o Jx aa(a,n);p(FK,Jz n<Gm EX v)o Gm EX ab[n]JF iX(a IW)p(H1,Fd EX v);aJ(n<P(F<T>(a)->v)))o Fd EX ab[n];o kd(Es;}
m aa(T*a,m b){H1,Ex FI aJ(n<P(a->v))?a F3[n]:kd(Es;}bn<ac a>D ag<a>cJ(HO){p bc(a==2)p(Jx G(FZ o{Jx aa(b,0),Jx aa(b,1)};p bc(a==3)p(ec::G(FZ o{ec::aa(b,0),ec::aa(b,1),ec::aa(b,2)};p(iX(b,Jz aJ(F<bU>(b)->v==a))o*(ag<a>*)Gm(b)F3;ag<a>c;Aa(Jw.n,a FI c;}V e8(m*a,aj m*b,GZ FP z)memmove(a,b,z*8);Hb lX(T*Fc,F5,b4 d){t e=Ex+JB-c;fA(a,e EH e!=Ex)e8(a F3+b+JB,a F3+b+c,Ex-b-c);e8(a F3+b,d.ab,JB);Ex=e;}Hd uK>m fb(H&C,uK bi){ao ke:hw{uK cg;};ke*eJ=(ke*)dO(bv(ke)FI new(eJ)ke{{{&C},[](hw*K)->m{o((ke*)K)->cg();}},bi};}m ei(FQ){F1 EH G0==&dN)IT;p(HO=F4,eY);Fp){H*c=JS EH c->cf!=&dN&&!ad(c Il[jy]))EC "iter() returned non-iterator of type '%s'",c->bV)Fm JF!ad(F2[fY]))EC "'%s' object is not iterable" IQ FI fb(zL,[=,n=0LL Kc{dq{o n<0?aq:kd(a,HQ);E9{p(!b9(c0,hH)&&!b9(c0,ge))gP;o n=-1,aq;}Ew
al N gi(Eu ct(a).cu E0 m oL(Ft,H&c){Ho=bM(Es;p(GY)&&!b9(d,c))EC "expected %s, not %s",c.bV,df(d)FI fH(d)?bb(d.G(HK):d;}bO c9(EZ Gx)o fH(a)?bb(a.G(HK):a;HO=oL(a,nu,en EH!Fp)EC "'%s' object cannot be interpreted as an integer" HM)Fm;Hr Ac(FQ){ct b(c9(a)EH Ig>1 H3 "int too large")Fm[0]Ir bt(Eu aJ(a2(a))?Ga:Ac(a Fa t hQ(EZ FK Gy)o Fq EX v;p(eH(Hy cy(a).v;p(bl EX iE)o F<jQ>EX v;HO=F4,fZ EH!Fp)EC "object of type '%s' has no len()" HM EH gi(b=c9(FZ EV "__len__() should return >= 0" FI bt(b)EI Ad(FQ){dq{p(HO=F4,jy);Fp)o b;E9{Gu}EC "'%s' object is not an iterator" HM EE bi(EZ aJ(b5(a)&&F(a)->C->cf==&dN))o F<hw>EX bi(F<hw>(a)FI Ad(a Fa V oM(T*Ei FP Hp IW||eH(b)||b.FK))o lX(a,Ex,0,e7(FZ;FE=ei(b EH ad(JS)Il[fZ]))fA(a,Ex+hQ(FZ;y(Ho;GY=bi(c));)aO(JM);}
E T*gj(EZ FK IW)o gN(bC(Fd(Ij);T*b=iY(0 EH ad(Ij oM Hc Fm EI Ae(m Fc,t dZ){T*c=gj(a);Jr=Gj-b-dZ;p(d<0 EV "not enough values to unpack (expected at least %lld, got %lld)",b+dZ,Gj);T*e=gN({c F3,b}G1(e,gN({c F3+b,d}));F8=b+d;i<Gj EU aO(e,c Fr FI e;Hb hR(T*Ei){y(FE:aA(FZ aO(HH)ET m kf(T*Fj hL(bC(a)Fa N kg(U*a,U*JN Ex==Gb&&Hf==b->bB&&!memcmp(a->aG,b->aG,a->v<<2*a->bB)FY uL(af*a,af*b){IT==b||(P(Id)b-Id)oy.lC)>=bv oy.lC&&kg(Es Fa t uM(U*a,U*b){F5=Ex<Gb?Ex:Gb,i=0;p(!Hf&&!b->bB&&c>16&&!memcmp(a->aG,b->aG,c))i=c;y(;i<c EU p(HV!=(*b)[i])o t(HV)-(*b)[i];o Ex-Gb E0 V Af(){y(IR=lP;C;C=C->hu){y(H*a=G0;a&&a->cf;a=a->cf)p(a->ef)C->ef=az,C->v=Ex;C->iD=C->ef;}}Hd a>D a*X(HO,H&C FP!b9(b,C))EC "expected %s, not %s",C.bV,df(b)FI F<a>(b)EI oN(IR,bf Fc){F8=b;H*c=JR)EU p(c->eg[a])GP Il[a];o aq;}
ar V lY(IR,bf a){HO=F2[a]=oN(C,a,0);short&c=C->cl[a];ac d=Hp,fF)&&!c&&C!=&cp?F<O>(b)->M:0;p(Iw[a]>=0)Iw[a]=d>0?d:0;c=Fp&&ad(JS)Il[nx])?-abs(c):abs(c)E0 V S(H&C,bf Ei){C.a7[a]=b,C.eg[a]=Fp;lY(&C,a EH C.dK)y(FE:bC(C.oe))lY(Gl(c),a);aI y(H*c=lP;c;c=c->hu)lY(c,a)E0 V Ag(T*c,b4 d){t*n=JI(JB*8);En<JB EU{H*e=gf(Gl(d[i]),n[i])Ib a=0;e&&a<JB;a++){y(t b=n[a]+1;H*f=gf(Gl(d[a]),b);b++)p(f==e)e=br;p(a&&d[a].G(e)&&!n[a-H0 e=br JF!e)de;aO(c,e)Ib a=0;a<JB;a++)n[a]+=gf(Gl(d[a]),n[a])==e;i=-1 JF!c F3[Gj-1].G(&co))EC "Cannot create a consistent method resolution order (MRO)")E0 H*cB(EN a,e1 b,Gv<bf>c,N d){Js=&co;b4 f=bC(b).v?bC(b):b4{&e,1};IR=eG<H>(cp);C->e3=a IQ=strrchr(a,'.')+1,G0=&co;C->ef=d,C->iD=1;I3=aF({C}),C->oe=ED;y(m g:f){H*h=X<H>(g,cp),*j=h->dK?h->cf:h;p(!gg(j,G0)&&!gg(G0,j)&&!(j->ef&&G0->ef))EC "multiple bases have instance lay-out conflict" EH G0==&co)G0=j;C->ef|=h->ef Hm k=0;k<c5;k++)p(h->cl[k]&&H5;}y(bf k:c)p(H5;C->v=G0->v;Ag(I3,f);F8=1;H*h=JR)EU p(h->dK)aO(h->oe,C)Hm k=0;k<c5;k++)lY(C,bf(k)FI C;}
ar af*oO(bf a){EN n=zo Hm i=a;i;HQ)i-=*n==',';o fa("%.*s",ac(strcspn(n,",")),n)E0 V cC(IR){y(ac a=0;a<c5;a++)p(C->eg[a]&&ad(bl(F2[a])Il[sI]))bM(F2[a],sI,{C,oO(bf(Ij}EH HO=oN(C,sC,1);Fp)cG(gO(b,aq,C),{Ew V Ah(FQ,J b){uF(bl(a),b,bS,d9)Is*Ai(H*Fj lU(a->bV)Is*Aj(H*Fj fa("<class '%s'>",a->e3)Is*Ak(Eu fa("<%s object at 0x%llx>",bl EX e3,GI)Is*Al(m){o aE("None")Is*Am(m){o aE("NotImplemented");}E N uN(H*Ei FP eH(FZ{y(FE:aA(FZ p(uN(HH))IJ;GH;}H*d=X<H>(b,cp EH gg(JM)||(d==&iQ&&!strcmp(a->e3,"numpy.float64")))IJ;Js=d Il[zi];o ad(e)&&cG(gO(e,aq,d),{a}).G(HK ET N lZ(m Ei){F1)Fm.G(C)||uN(C,b Fa O*w(EN a,ac b,Hw,m(*d)(O*,J),V*e=br,e1 f={}){O*g=hM<O>(&fF,bv(O));*g={{&fF},d,Jw,e,a,bC(f).v?aF(f):br};o g ET V i1(O*f,J a,ac z FP If<z Hn}
J dZ(J a,ac z){o J(a.ab+z,If-z,a.c8)EI*uO(Ft,N c){F1);m*d=F<m>(a EH C->cl[b])o d-abs(C->cl[b]);p(!C->ef||!(c||GY[-H0))o br;p(!GY[-H0)d[-1]=ED;T*e=Fd(d[-H0;En<e->v;i+=2)p(e Fr.G(ac(FZ)o e F3+i+1;p(!c)o br;Iw[b]=-1;aO(e,ac(FZ,aO(e,aq FI e F3+e->v-1 EI oP(Ft){F1);FE=F2[b];p(C==&cp&&b!=yT&&ad(Gl EX a7[b]))p(b!=io||!Gs)o gO(Gl EX a7[b],aq,Gl(a)EH!Gs||!ad(bl(c)Il[nx]))p(m*d=uO(Fl,Im;d&&ad(*d))o*d;o Gs?gO(c,a,C):aq;}EF oQ(Ft){EN ap=dp(oO(b)EH FK,cp))ah(iR,"type object '%s' has no attribute '%s'",Gl EX bV,ap);ah(iR,"'%s' object has no attribute '%s'" HM,ap)EI uP(Ft){FE=oP(Es;p(!Gs)oQ(Es;GP;}m An(dX*Fj uP(a->w,io)E0 m Ao(dX*Ei,t aB FP!Hp,fG)||(HS Ix;dX*c=F<dX>(b FI(a->w.G(c->w)&&a->K.G(c->K))G2);}
t Ap(dX*Fj(a->w.R^a->K.R)>>4 EI ax(m Ei,Hw,J d){o I{Fl,c}(d);}D I b1(EZ dX*b=F<dX>(a);FK,fG)&&Hp->w,fF))p(Hw=F<O>(b->w)->M;c>0)o{b->w,b->K,c};o{a,B,0};}EJ s(Ft FP aJ(b5(a)))p(F5=F EX C->cl[b];aJ(c>0))p(Ho=F<m>(a)[-c];aJ(ad(d)))o d;o uP(Es;}D I as(Ft){F1 EH Hw=Iw[b];aJ(c>0))o{F2[b],HH};o b1(s(Es);}D I cK(FQ){IR=Gl(a);ac b=Iw[bS];p(b<2||!F2[d9].G(co.a7[d9])||!C->v)o{a,B,0};o{F2[bS],hM(C,C->v),b};}EJ cL(I Ei FP a.M&&!b ES)EC "__init__() should return None" FI a.M?a.K:b EI oR(FQ,T*b,T*c){ac d=Gb;y(Js:bC(c))aO(b,e FI cG(a,J(b F3,d,Gj/2))EI l0(m Ei FP!eH(FZ o oR(a,gj(b),ED);cy c(b FI b1(a)(J(c.ab,HW,0))EI uQ(FQ){HO=oP(a,zl FI Fp?cG(b,{}):IO,b0)?a:aq FY uR(Eu(GI|8)==(m(uS()).R|8);}
D N tZ(m Ei){o zq&&(Fv||uR(Ij&&(HL||uR(FZ Ir t0(Eu Fv?Ga:a.G(uS())?Ko>>1:1ULL<<63 FY kh(m Ei,ai&c,ai&d FP Fv?HL:!eI(Ij GH;p(!HL&&!eI(FZ GH;c=Fv?Ga:Gw,d=HL?HA):cd(b FI az ET N dP(m Ei){o Gx&&cm(b)FY eK(FQ,cR&b FP Fv)o b=Ga,az;cY*c=F<cY>(a EH!G3||Gj>2)GH Fm=Gj>1?cR(ew(c Kp[H0<<64|*c Kp):t(*c Kp),az;}E ac ki(m Ei){Fu))o(c>=d)+(c>H9 EH e.cu!=f.cu)o e.cu?0:2;F8=e.v>Jy?e.v:Jy;i--;)p(e[i]!=f[i])o e[i]<f[i]?0:2;o 1;}E N Aq(EZ!G3)o gh(a)?Gw!=0:!a ES&&!a.G(ay EH F EX C->iE)o F<jQ>EX v;HO=F4,sA EH!Fp)o!ad(F EX F2[fZ])||hQ(a EH!fH(FZ EC "__bool__ should return bool, returned %s",df(FZ Fm.G(HK FY aM(EZ Fv)o GI;p(fH(a)||a ES)IT.G(az FI FK IW?Fd EX v:Aq(a);}
E N hA(m,m,ez);al N i2(m Ei){IT.Hp)||(!bZ(Es&&hA(Fl,b7))ET N kj(t a,ac aB){o aB>>(a<0?0:a?2:1)&1 EI d2(m,m,ez);E m uT(FE,Ho,Je){cy a(c),b(d);En<If&&i<Ig EU{p(i2(Jv,H6)JJ bZ(Jv,H6))o kj(aS(Jv)-HA[i]),aB FI FC?m(aB==dL):d2(Jv,H6,aB);}o kj(If-Ig,aB)ET N gk(m Ei){o kc(a)&&kc(b Fa ai hS(m Fc=0){ct c(a);Jr=HW>2?HW-2:0;cR e=c.t5(d);En<d EU e|=!!Kn];o __builtin_ldexp(e,d*64-b Fa cY*gQ(t a){cY*b=iZ<cY>(en,a*8);Gb=a Fm;}JL gR(cY*a){t*b=(t*)a Kp,&c=Ex;bP(c>1&&b[c-1]==b[c-2]>>63)c--;GP<2&&aS(bb(*FZ==*b?bb(*b):a;}om bO dM(FQ,GZ){ct b(a);F5=z>>6,R=z&63,d=Ig;p(d+c<0)o bb(b.cu);cY*e=gQ(d+c+1);P*f=b.aG,*g=e Kp;p(c>=0)g[c]=*f<<R;F8=c<0?-c:1;i<d EU g[i+c]=f[i]<<R|f[i-1]/2>>(63-R);g[d+c]=t(f[d-H0>>1>>(63-R FI gR(e)E0 bO Ar(ai a FP a-a)ah(a==a?gd:bd,"cannot convert float %f to integer",a);ac b;F5=__builtin_frexp(a,&b)*0x1p53;o dM(c,b-53);}
al bO i3(ai Fj aJ(l1(a)<4e18)?bb(a):Ar(a Fa ac As(m Ei FP dP(Es)o ki(Es;ai c=Gx?hS(a):Gw,d=cm(b)?hS(b):cd(b EH c!=d)GP<d?0:c>d?2:3;p(!Gx&&!cm(FZ o 1;p(c-c)o Gx==(c>0)?0:2;o Gx?ki(a,i3(d)):ki(i3(c),b)EI uU(T*a,T*b,Je FP(FC)&&Ex!=Gb)o aB==dL;En<Ex&&i<Gb EU p(FE=a Fr,d=b Fr;!i2(Ik))o FC?m(aB==dL):d2(Ik,aB FI kj(Ex-Gb,aB)EI uV(m Ei,Je){bf c=aB==eA?y4:aB==b7?k9:aB==ok?y3:aB==hz?y1:aB==tY?yZ:y7;Ho=F4,c,{b}EH GY)||GY=F4,hd,{b,ac(aB)})))o d;p(IO IW&&b9(b IW)o uU(Fd(a),Fd(b),aB EH IO,Jz b9(b,bs))o uT(Fl,aB EH aB!=dL||!GY=F4,k9,{b}))Ix;o d.Kg?d:m(!aM(d)EE d2(m Ei,Je FP eH(a)&&eH(FZ o uT(Fl,aB EH gk(Es)o N(aB>>As(Es&1);H*c=bl(a),*d=JS EH c==d&&(c==&au||c->cf==&lO))o kj(uM(Gr,F<U>(FZ,aB);N e=c!=d&&d->dK&&gg(d,c);ez At=FC?aB:ez(aB^5)Hm f=0;f<2;f++){m g=f==e?uV(Fl,aB):uV(b,a,At EH!g.Kg)o g JF FC)IT.Hp)G2);EN bD=aB==eA?"<":aB==ok?"<=":aB==hz?">":">=";EC "'%s' not supported between instances of '%s' and '%s'",bD,c->bV,d->bV);}
E N Au(m Ei,Je FP FK,Jz Hp,Jz Gm EX v&&Gm(b)->v)p(FE=Gm EX ab[0],d=Gm(b)F3[0];bZ(Ik)&&!c.G(d))o aB&(aS(c)<aS(d)?eA:hz EH FC FP FK Gy&&Hp Gy)o uL(Fq(a),Fq(FZ G2 EH(a ES&&!b5(FZ||(b ES&&!G3))IT.Hp)G2);}o dP(Es?aB>>ki(Es&1:aM(d2(Fl,aB HN N hA(m Ei,Je FP Jx FK)?Jx Hp):ec::FK)&&ec::G(FZ o aB>>((GI>=IC)+(GI>IC))&1;p(ai Ik;kh(Fl,Ik)&&(c<d||c>d||(c==d&&a.G(FZ))o aB>>((c>=d)+(c>d))&1;o Au(Fl,aB)FY d3(m a,m b){o iI(==,b7);Hb Av(T*Ei,FE FP!Hp Gy)EC "keywords must be strings");En<Ex;i+=2)p(d3(a->ab[i],b))EC "got multiple values for keyword argument '%s'",dp(Fq(FZ G1(Es,aO(HH Fa V Aw(T*Ei){FE=uQ(b EH!Gs)EC "argument after ** must be a mapping, not %s",df(FZ;y(Ho:aA(c))Av(JM,aa(b,d));}D P oS(Eu GI>>(Fv?1:Jx FK)?Jx lA:ec::lA)ET V uW(a1*IK{jZ c(E6?E6[b]:oS(FT[b].da),Hh);bP(Hg[c.n&Hh]>1)c.n+=c.f9;Hg[c.n&Hh]=c.j0|b;}
E V uX(a1*a){Hg=(at*)b6(Hh*4ULL+4,HK;E1<FR EU p(ad(FT[Kj))uW(a,i Fa V uY(a1*a){Ke=2ULL<<(63-hN(((Ex*3|8)-1)|7)),c=b*2/3;hB*d=(hB*)b6(c*16);t*e=E6?JI(c*8,HK:br;y(at i=0,f=0;i<FR EU{p(!ad(FT[Kj)JJ e)e[f]=E6[i];d[f++]=FT[i];}FT=d,E6=e,a->bQ=0,FR=Ex;a->dI=c-Ex,Hh=b*(b>8&&b<1<<19?2:1)-1;uX(a)Ir cz(m);D P uZ(Ki{Ke=2870177450012600261;y(FE:a){b+=cz(c)*14029467366897019727ULL;b=(b<<31|b>>33)*11400714785074694791ULL;}o b;Hr u0(FQ){cy b(a);F5=uZ(b)+(Ig^2870177450012600261^3527539 FI c==-1?1546275796:c ET N u1(Eu eo(a)&&F EX C!=hG;Hr Ax(Hz){Fy n=(Fy)JO;P a=F9<<2*IL,b=a J7 c;a;b=(b^b>>29^c)Fs FP a>=8)memcpy(&c,n,8),n+=8,a-=8;aI y(c=0;a;)c=c<<8|n[--a];}b=(b^b>>32)Fs>>32;o ap->cz=b+!b ET t oT(U*Fj aJ(a->cz)?a->cz:Ax(a Fa t oU(FQ){aj Ke=(1ULL<<61)-1;Hw=53;p(eI(Ij{ai d=cd(a EH d-d)o d>0?314159:d<0?-314159:0;a=bb(__builtin_frexp(d,&c)*0x1p53);}ct d(a);P e=0;F8=JB;i--;)e=(e*8%b+(d[i]^d.cu)%b)%b;ew f=ew(e-d.cu)<<(c+1228)%61;t cz=((P(f)&b)+P(f>>61))%b;o!d.cu?cz:cz==1?-2:-cz;}
t u2(Eu a ES?0xFCA86420:GI>>4 FY fJ(m a,m b){o iI(>=,tY)FY gl(m Ei){o iI(<=,ok)ET N kk(Eu!G3||(fJ(a,t(1ULL<<63))&&gl(a,t(Ko>>1))Fa t u3(EZ eH(Hy u0(a EH FK Gy||u1(Hy oT(Gr EH kc(Hy oU(a);F1),*b=C;F8=1;!b->eg[dT];b=JR++))p(b->eg[k9]||b->eg[hd]||b==&a5)dA;p(b==&co)o u2(a EH!b->eg[dT]||b Il[dT]ES)EC "unhashable type: '%s'" IQ);FE=F4,dT EH!cm(c))EC "__hash__ method should return an integer" FI kk(c)&&!c.G GW?bt(c):oU(c);}t cz(Eu aJ(a2(a)&&a.R<1ULL<<61)?Ga:u3(a Fa N u4(FE,Ho FP G(c Gy&&G(d Gy)o kg(Fq(c),Fq(d)EH bU*a=Gm(c),*b=Gm(d);G(c,Jz G(d,bs))p(Ex==Gb&&!memcmp(a->ab,b->ab,a->v*8))IJ;o hA(Ik,b7 Fa at*u5(a1*Ei,F5 FP!FT)uY(a EH!E6){E6=JI((FR+a->dI)*8ULL,HK;E1<FR EU p(ad(FT[Kj))E6[i]=cz(FT[Kj EH FR)uX(a)JF c==-1)c=cz(b);at*d=Hg,e=Hh;y(jZ f(c,e);at g=d[f.n&e];f.n+=f.f9){at*h=d+(f.n&e),j=g^f.j0;p(j>e||E6[j]!=c)de;N k=FT[j].da.Hp)||u4(FT[j].da,b EH d!=Hg||*h!=g)o u5(Fl,c EH k)o h;}o br;}
D at*Ay(a1*Ei FP!Ex)o br;at c=Hh;y(jZ d(oS(b),c);at e=Hg[d.n&c];d.n+=d.f9)p(e^=d.j0;aJ(e<=c&&a->cH[e].da.G(b)))o Hg+(d.n&c FI br;}D at*oV(a1*Ei,F5){GP!=-1||E6?u5(Fl,c):Ay(Es;}D hB&oW(a1*a,at*JN FT[*b&Hh];Hb Az(a1*Ei,F5,Ho FP!a->dI)uY(a EH E6)E6[FR]=c==-1?cz(b):c;FT[FR]={b,d};Ex++,a->dI--;uW(a,FR++Fa V u6(a1*Ei,F5,Ho FP at*e=oV(Fl,c))oW(a,e).cx=d;aI Az(Fl,Ik)FY oX(Eu Fv||Jx FK)||ec::FK)Ir u7(Eu aJ(oX(a))?-1:u3(a)ET V gS(a1*Ei,FE){u6(Fl,u7(b),c Fa a1*AA(Ki{a1*b=eG<a1>(b0);En<If;i+=2)gS(b,Jv,a[i+H0 Fm ET a1*i4(e1 Fj AA(bC(a)Fa a1*AB(FQ){a1*b=i4({});b4 c=bC(Fd(Ij;En<HW;i+=2)gS(Jw[i],Kn+H0 Fm E0 V AC(dz*a,b4 b){a->f7=hL(b);}bO el(cR a FP aS(bb(Ij==a)o bb(a);cY*b=iZ<cY>(en,16);Gb=1+(a!=t(Ij,b Kp[0]=Fl Kp[1]=a>>64 Fm;}JL gm(m Ei,P c=0 FP cR d,e;eK(JM)&&eK(b,e))p(!(c?AD(d,e,&d):AE(d,e,&d)))o el(d);ct f(a),g(b);t h=Jy<g.v?Jy:g.v,j=Jy+g.v-h+1,i=0;cY*k=gQ(j);P l=-c;aC u8=[&](P cW,P AF){P oY=cW+(AF^c);k Kp[i]=oY+l;p(aJ(~oY))l=oY<cW;}J7*AG=f.aG,*kl=g.aG;i<h EU u8(AG[i],kl[i]);y(;i<j EU u8(f[i],g[i]FI gR(k);}
bO db(m Ei){o gm(Fl,-1 Fa P oZ(P*JA P*Fc,P c){P d=0;En<b EU{ew e=ew(Jv)*c+Gk+d;Gk=e,d=e>>64;}o d;}E lH AH(m Ei,F5){ac d=hN(ct(b)[c-H0;b=dM(b,d);ct e(b),f(IM,FZ;cY*g=F<cY>(dM(JM)),*h=gQ(ct(a).v-c+2);F8=h->v-1;i--;){P*j=g Kp+i,&k=j[c],l=e[c-1];P hT=k<l?(ew(k)<<64|j[c-H0/l:-1,AI=j[c-1]-hT*l;hT-=k<l&&ew(hT)*e[c-2]>>64>AI;k+=oZ(j,f.aG,c,hT)-hT;y(;k;hT--)k+=oZ(j,e.aG,c,1);h Kp[i]=hT;}o{gR(h),dM(g,-d)};}E lH gT(m Ei){Fu)&&d>0){ew bD=c>>127,e=(c^bD)/d^bD;o{el(e),el(c-e*d)};}ct f(a),g(b EH f.cu||g.cu){aC[e,h]=g.cu?gT(IM,a),IM,FZ:gT(db(-1,a),b EH g.cu)o{e,IM,h)};o{db(-1,e),gm(b,db(-1,h))};}t j=g.v-!g[g.v-1];p(!j)ah(oz,"division by zero" EH j>1)o Jy<g.v?lH{0,gm(a,0)}:AH(Fl,j);cY*k=gQ(Jy);P h=0;F8=Jy;i--;)h=f[i]-(k Kp[i]=(ew(h)<<64|f[i])/ *g.aG)**g.aG;o{gR(k),el(h)}EI zD(m Ei,bf c,m(*d)(m,m)){Js=G3&&ad(F EX F2[c])?F4,c,{b}):cb;o e.Kg?d(Es:e;}
al bO u9(m Ei,GZ){o gm(dM(a,z),b Fa bO fc(m Ei){Fu)&&d==t(d)&&c==t(c))o el(c*H9 EH e.v>Jy)o fc(b,a EH e.cu)o IM,fc(IM,a),b)EH f.cu)o IM,fc(a,IM,FZ EH e.v>99){t g=Jy/2*64;t6 h(a,g),j(b,g);m k=fc(h.iK,j.iK),l=fc(h.j1,j.j1);m AJ=db(fc(gm(h.iK,h.j1),gm(j.iK,j.j1)),gm(k,l)FI u9(u9(k,AJ,g),l,g);}cY*eJ=gQ(e.v+Jy);En<e.v EU eJ Kp[i+Jy]=oZ(eJ Kp+i,f.aG,Jy,e[i]FI gR(eJ Fa ai dB(EZ eI(Hy Gw;ai b=Fv?Ga:hS(a EH b-b H3 "int too large to convert to float")Fm ET m AK(m Ei)HE(Es?fc(Es:IF*dB(b)EI ep(m Ei,bf c,bf d,EN bD){H*e=bl(a),*f=JS);N g=e!=f&&!f Il[d].G(e Il[d])&&gg(f,e)Hm h=0;h<1+(e!=f);h++){m i=h==g?F4,c,{b}):bM(b,d,{a}EH ad(i)&&!i.Kg)o i;}EC "unsupported operand type(s) for %s: '%s' and '%s'",bD,e->bV,f->bV)EI AL(m Ei)JY(Es?AK(Es:ep(Fl,jx,jA,"*");}
E m va(m Ei){ai Ik;o kh(Fl,Ik)?c*d:AL(Es Hs aV(m a,m b){F5;o aJ(bZ(a,b)&&!AM(t(a.R),aS(b),&c))?m(c,0):lE(*):fD(va);}D ai l2(ai a){volatile ai b=a Fm ET ai vb(Gh){
#ifdef _WIN32
o __builtin_powl(Es;
#else
o __builtin_pow(l2(a),l2(FZ;
#endif
Hb vc(H8,GZ){bw&b=Km;y(F5=0,d;c<z&&(d=write(a->ej,b.aG+c,z-c))>0;)c+=d;memmove(b.aG,b.aG+z,b.v-=z);a->lL=0;Hb vd(FP H8=ka[1];a&&a->lL)vc(a,a->lL Fa V fd(H8){vd(EH IB)fd(IB);vc(a,Km.v)E0 V o0(FP ka[H0 fd(ka[H0;y(H8=iU;a;a=a->hu)fd(a);}EF gU(EN a){o0();fprintf(stderr,"line %d: %s is not supported in C++\n",fB%100000,a);_Exit(1 Fa ai AN(Gh){ai c=vb(Es;p(aJ(c-c==0)||a-a||b-b)GP;p(!a)ah(oz,"0.0 cannot be raised to a negative power" EH __builtin_isinf(vb(l1(a),FZ H3 "Numerical result out of range");gU("a power that is a complex number")ET ai o1(Gh FP ai fK=a*a;b==2&&fK>1e-200&&fK<1e200){ai c=a*134217729-(a*134217729-a),d=a-c;p(fK+(c*c-fK+2*c*d+d*d)*1.0625==fK)o fK;}o AN(Es;Hr ve(m z FP gi(z)EV "negative shift count" FI b5(z)?HX:ct(z)[0];}JL AO(m Ei FP cR c;eK(HH)&&HL&&IC<128&&c>>(127-aS(FZ==c>>127)o el(ew(c)<<aS(FZ;GZ=ve(b EH a.G(0)||a.G(Im)o 0;p(ki(b,dM(1,66))H3 "too many digits in integer" FI dM(a,z);}
E m AP(m Ei)HE(Es?AO(Es:ep(Fl,sE,zc,"<<");}Ff>EJ ce(m Ei){P z=IC/2;o aJ(bZ(a,b)&&z<63&&t(a.R<<z)>>z==t(a.R))?m(GI<<z,0):fD(AP)ET bO hU(Eu gi(a)?IM,a):c9(a Fa t AQ(FQ){ct b(Fv?m(llabs(aS(a))):hU(Ij;P c=b[Ig-1]Fm.v*64-(c?hN(c):64)Ir fL(Eu Fv&&t(GI)>0?63-hN(GI):AQ(a Fa bO i5(m,t);E m AR(m Ei FP b.G(2)&&Fv)o aV(a,a);p(!dP(Es||gi(FZ o o1(IF,dB(b)EH a.G(2)&&a2(FZ o ce(1,b EH b5(b)&&fL(a)>1 Hv FI i5(a,b5(b)?2+ct(b)[0]%2:ct(b)I2 EI l3(m Ei)JY(Es?AR(Es:ep(Fl,y9,ze,"** or pow()")ET m fK(Eu Fv?aV(a,a):eI(a)?o1(Gw,2):l3(a,2);}bO i5(m Fc FP!b)o 1;FE=i5(Fl/2),fK=fc(c,c)Fm&1?fc(fK,a):fK;Hb gV(bw&Ei,F5=1){ct d(b EH d.cu)a.W("-",1);p(JB<2&&c<20){aw e[20],HG=e+20,*n=end J7 f=(d[0]^d.cu)-d.cu;f||I8<c;f/=10)*--n='0'+f%10;a.W(n,end-n);o;}t g=JB*9;aC[h,f]=gT(d.cu?IM,b):b,i5(10,g));gV(a,h,c-g);gV(a,f,g);}
E af*gW(EZ FK Gy)o Fq(a EH!Fv)o GJ(F4,ny)Gy;bw b;gV Hc Fm.ee(Fa af*fe(Eu Fv?gW(a):GJ(F4,dj)Gy E0 af*AS(dz*a){cy b(a->f7 EH Ig!=1)o Ig?fe(a->f7):aE("");o IO,oA)?fe(b I2:gW(b I2 E0 af*AT(dz*a){cy b(a->f7 FI fa(Ig==1?"%s(%s)":"%s%s",Gi->bV J3(Ig==1?b[0]:a->f7)))E0 m vf(FQ){cy b(F<dz>EX f7)Fm.v?b[0]:B E0 m AU(Eu cy(F<dz>EX f7).v>1?F<dz>EX f7:vf(a)E0 N l4(m Ei){y(FE:aA(eH(b)?b:GB{b})))p(!G(c,cp)||!gg(Gl(c),&eD))EC "catching classes that do not inherit from BaseException is not allowed" FI lZ(Es E0 m AV(FQ){m*b=bl EX a7;p(!ad(b[nt])||!ad(b[la]))EC "'%s' object does not support the context manager protocol" HM FI F4,nt)E0 m AW(m Ei FP b ES)o F4,la,{B Ih}),B;o aM(F4,la,{JS),b,eG<ck>(co)}))?B:b;}EJ ff(FQ,EN b,H&c=uq FP!aJ(ad(a)))ah(c,"name '%s' is not defined",b FI a;}
ar ac AX(EZ IO,lQ)){HO=AU(a EH b ES)o 0;p(cm(FZ o b5(b)?-1:ac(bt(FZ;fprintf(stderr,"%s\n",dp(gW(b)));o 1;}Hw=F<dz>EX fB;EN d=dp(gW(Ij;fprintf(stderr,"Traceback (most recent call last):\n  File \"%s\", line %d\n%s%s%s\n",zp[c/100000],c%100000,df(a),*d?": ":"",d);o 1 E0 N AY(FQ){dq{o as(a,lo)({}),az;E9{GH;}}ar V AZ(FP ut)ut(EH ad(iV)&&!iV ES&&!AY(iV))o0(),_Exit(120 EH uu)uu()E0 ac A0 Id*a,V(*b)()){zK=a;bj.n9=Id)zZ(0);z9();gM(&c0);Af();Hw=0;y(volatile aC bi:{b,AZ}){dq{bi();E9{dq{c=AX(c0);E9{c=1;}}}o0(FI c;}m A1(Eu a EI A2(EZ bl EX cf!=&dN)o b9(c0,ge)?vf(c0):B;o strcmp(df(a),"generator")?B:F<cX>EX f8;}m aQ(m Ei FP!Fp&&bl EX dK)p(FE=F4,jy);Gs)GP;FE=bi(a EH Gs||ad(c=FZ GP;Ho=A2(a);by(d ES?lV(&ge,{}):lV(&ge,{d}HN
m A3(Eu aQ(a,aq EE tU(FQ,Kd FP FK Gy)o n<Fq EX v?IE(*Fq(Ij[n]):aq;p(!eH(Hy ei(a);cy b(a FI n<Ig?b[n]:aq ET m o2(m Ei)HE(Es?db(Es:IF-dB(b)EI o3(Ft,EN bD){FE=bM(Es;p(!Gs)EC "bad operand type for unary %s: '%s'",bD HM FI c EI A4(Eu eI(a)?m(-Gw):Gx?o2(0,a):o3(a,y8,"-" EE e4(Eu aJ(a2(a)&&a.R!=1ULL<<63)?m(-GI,0):A4(a);}D ai km(Gh FP!aJ(b))ah(oz,"float division by zero" FI a/b;}E ai A5(Gh){ai c=vg(Es,d=km(a-c,b)-(c&&(c<0)!=(b<0));ai e=__builtin_floor(d FI d?e+(d-e>.5):A6(0,a/b)ET m vh(m Ei)HE(Es?gT(Es.t7:A5(IF,dB(FZ EI A7(m Ei)JY(Es?vh(Es:ep(Fl,yX,zb,"//")Hs iG(m Ei){F5=Ga,bD=c>>63;o aJ(bZ(a,b)&&t(b.R)>0)?bb(P(c^bD)/HA)^bD):fD(A7);}
E m A8(m Ei)JY(Es?o2(Es:ep(Fl,sJ,zg,"-")EI A9(m Ei){ai Ik;o kh(Fl,Ik)?c-d:A8(Es Hs a0(m a,m b){F5;o aJ(bZ(a,b)&&!AD(t(a.R),t(b.R),&c))?m(c,0):lE(-):fD(A9)FY cD(m a,m b){o iI(<,eA);}ag<3>oi(m Ei,FE){a=c9(a),b=c9(b),c=c9(c EH c.G(0)EV "range() arg 3 must not be zero");m z=e4(iG(a0(a,b),c)FI{HH,a2(z)?z:bb(cD(z,0)?0:1LL<<61)}Ir aX(Eu aS(aJ(a2(a))?a:oi(0,a,1).n[2])EI Ba(hw*fb){cX*a=(cX*)fb;p(a->iH EV "generator already executing" EH a->cg<0)IT->f8=B,aq;Z b;a->iH=az;dq{FE=a->tW(a);a->iH=ay,a->tX=B;p(!Gs)a->cg=-1 Fm(c);E9{a->iH=ay,a->cg=-1;p(b9(c0,ge))ah(j9,"generator raised StopIteration");gP;}}Hd a>a*i6(m(*b)(cX*)){a*c=new(dO(bv(Ij)a;c->C=&oD,c->bi=Ba,c->tW=b;c->tX=c->f8=B,c->cg=0,c->iH=ay;GP;}V Bb(cX*a FP a->iH EV "generator already executing");a->cg=-1;}
D N ds(m Ei){o iI(>,hz)FY d4(m a,m b){o iI(!=,dL)FY gX(FQ,af*JN iX(a Gy?uL(Fq(a),b):hA(Fl,b7)ET N fM(m Ei FP a.Hp)||!G3||!Hp,*F EX C))IT.Hp EH FK Gy||u1(Hy kg(Gr,F<U>(b)FI FK,Jz!Gm EX v&&!Gm(b)->v;}EJ eL(m a,m b)FF?m(t(IC)<t(GI)?IC:GI,0):cD(b,a)?b:a;}EJ hV(m a,m b)FF?m(t(IC)>t(GI)?IC:GI,0):ds Hc?b:a;}D ai vi(Gh){o b>a?b:a EI Bc(Ft,FE){dq{Ho=oP(Es;o GY)?d:c;E9{p(!b9(c0,iR))gP;GP;}Hb Bd(Ft,FE){N d=!ad(c EH FK,cp)){IR=Gl(a EH!I3)EC "cannot set an attribute of immutable type '%s'" IQ EH d&&!C->eg[b])oQ(Es;o S(*C,Jw)JF Js=bl EX a7[b];ad(e))p(GY?bM(e,yU,{a}):bM(e,nx,{HH})))o;m*f=uO(Fl,!d EH!f||(d&&!ad(*f)))oQ(Es;*f=c;}D V A(Ft,FE FP aJ(b5(a)))p(Jr=F EX C->cl[b];aJ(d>0))o V(F<m>(a)[-d]=c);Bd(Fl,c);}
E m o4(m Ei,bf c){N d=Hp,cp);IR=d?Gl(b):JS);F8=0;H*e=JR)EU{p(!a.G(e))de;m f=oN(C,c,i+1 EH!ad(f))ah(iR,"'super' object has no attribute '%s'",dp(oO(c))FI gO(f,d?aq:b,C);}EC "super(type, obj): obj must be an instance or subtype of type")ET m i7(m C,bf Fj Gl(C)->eg[a]?Gl(C)Il[a]:aq ET m Be(FQ){IR=Gl(a FI FK,cp)&&C->eg[et]?F2[et]:a EI vj(FQ,J b){dq{o cG(Es;E9{Gu}}E T*vk(Ki{T*b=gN(a);En<Gb EU b Fr=ei(b Fr)Fm;}m o5(b4 c,N d FP HW==2&&!d&&G(c[0]IW&&G(c[1]IW)o fb(us,[a=Fd(c I2,b=Fd(c[H0,n=0LL Kc{p(n>=Ex||n>=Gb)o n=HX,aq;o HQ,GB{a F3[n-1],b F3[n-1]Ew FI fb(us,[=,e=vk(c)]{ol f(e EH Jy&&Jy==e->v)o hL(f);F8=1;d&&i<e->v EU p(Jy||ad(bi(e Fr))EV "zip() arguments differ in length" FI aq;Ew m o6(m w,FQ,b4 b){FE=ei(a);T*d=Ig?vk(b):br;o fb(zM,[=,e=Be(w)]{m f=bi(c EH!ad(f))o f;p(!d)o vj(e,{f});ol g(d EH g.v<HR)o aq;o vj(oJ(e,f),J(g.ab,g.v,0));Ew
E m vl(J a,Je){HO=B,c=aq,d=aq,e=0;y(aj m*f=a.end();f<a.end()+2*a.c8;f+=2 FP gX(*f,aE("key")))b=f[1];Fo gX(*f,aE("default"))&&If==1)c=f[1];aI EC "unexpected keyword argument")JF!If)EC "expected at least 1 argument, got 0");y(m g:aA(If==1?a[0]:gN({a.ab,If}))){m h=b ES?g:cG(b,{g}EH!GY)||(aB==eA?cD(h,e):ds(h,e)))d=g,e=h JF!GY)&&!GY=c)EV "%s() iterable argument is empty",aB==eA?"min":"max" FI d ET m vm(J Fj If==2&&!a.c8?eL(a[0],a[1]):vl(a,eA)ET m o7(J Fj If==2&&!a.c8?hV(a[0],a[1]):vl(a,hz)ET m Bf(m Ei)HE(Es?gm(Es:IF+dB(b)EI Bg(m Ei)JY(Es?Bf(Es:ep(Fl,hc,nv,"+")EI o8(m Ei){ai Ik;o kh(Fl,Ik)?c+d:Bg(Es EI Bh(aA&a,ai b,N&c){ai d=0;bP(!(c=!a.aQ())){Js=a.a8;p(eI(e)){ai f=cd(e),g=b+f;d+=l1(b)>=l1(f)?b-g+f:f-g+b;b=g;}Fo cm(e)&&kk(e))b+=bt(e);aI dA JF d&&__builtin_isfinite(d))b+=d;GP?b:o8(b,a.a8)Hs W(m a,m b){F5;p(!bZ(Es&&tZ(Es&&(Fv||HL||a.G(FZ)o Fv?b:a;o aJ(bZ(a,b)&&!AE(t(a.R),t(b.R),&c))?m(c,0):lE(+):fD(o8);}
E m o9(m Ei){aA c(a EH Hp Gy||eo(FZ EC "sum() can't sum strings");y(N d=cm(b)&&!fH(b)&&kk(b);d;FP!c.aQ())o b;Js=c.a8;b=W(b,e);d=bZ(b,e)||(cm(e)&&kk(e)&&kk(FZ;}N f=ay;p(eI(FZ b=Bh(c,cd(b),f);bP(!f&&c.aQ())b=W(b,c.a8)Fm;}N Bi(FQ){y(HO:aA(Ij p(aM(FZ IJ;GH;Hr pa(){timeval a;gettimeofday(&a,br);IT.tv_sec*1000000000LL+a.tv_usec*1000;Hr Bj(){
#ifdef _WIN32
hs t a=pa(FI pa()-a+1000000000;
#else
timespec b;clock_gettime(CLOCK_MONOTONIC,&b)Fm.tv_sec*1000000000LL+b.tv_nsec;
#endif
}t Bk(){o clock()*(1000000000LL/CLOCKS_PER_SEC);}ai l5(){o Bj()/1e9;}ai vn(){o Bk()/1e9;}t Bl(){o 7 E0 ai Bm(t a){
#ifdef __linux__
timespec b;p(clock_gettime(a,&b))ah(hI,"[Errno 22] Invalid argument")Fm.tv_sec+b.tv_nsec*1e-9;
#endif
ah(iR,"module 'time' has no attribute 'clock_gettime'");}V Bn(m){}E m Bo(a1*a,zB b,Hw){at n=c>0?a->bQ:FR-1;o fb(zN,[=,d=Ex,e=Ex Kc{p(!a)o aq;p(Ex!=d)d=-1,ah(j9,"dictionary changed size during iteration");bP(n<FR){hB f=FT[n];n+=c;p(!ad(f.da)JJ!e--&&c>0)a=br,ah(j9,"dictionary keys changed during iteration")Fm==t2?f.da:b==zC?f.cx:GB{f.da,f.cx Ew IT=br,aq;Ew m Bp(a1*Fj Bo(a,t2,1)ET t vo(a1*IK{o E6?E6[b]:-1 EI pb(a1*Ei,FE){at*d=oV(Fl,u7(b)FI d?oW(JM).cx:c ET m pc(a1*Ei){FE=pb(Fl,aq EH!Gs&&!ad(c=F4,y5,{b})))lW(oA,b FI c ET N vp(a1*Ei){o ad(pb(Fl,aq HN t Bq(a1*Fj Ex;}E at*hW(a1*,at);D b8*hW(eC*Fc){o Hg+b*2*a->iP;}at*hW(a1*IK{jZ c(E6?E6[b]:oS(FT[b].da),Hh);bP(Hg[c.n&Hh]!=(c.j0|FZ c.n+=c.f9;o Hg+(c.n&Hh Fa N Br(a1*Ei FP JS)Il[eY].G(b0.a7[eY])){a1*c=Jd;E1<c->end EU p(hB d=c->cH[i];GY.da))u6(JM.da,vo(c,i),d.cx FI az;}Js=uQ(b EH!ad(e))GH;y(m f:bC(gj(e)))gS(a,f,kd(b,f)FI az;}
al T*vq(Eu FK IW?Fd(a):gj(a EE l6(Eu eH(a)?a:kf(vq(a)Fa V pd(a1*Kk FP Ig>1)EC "dict expected at most 1 argument" EH Ig&&!Br(Fl I2)y(FE:aA(b I2){cy d(l6(c)EH JB!=2 EV "dictionary update sequence element must have length 2");gS(JM[0],d[H0;}FH<2*b.c8;i+=2)gS(Fl[Ig+i],b[Ig+i+H0;}a1*vr(J a){a1*b=i4({}FI pd Hc,b;}m vs(a1*Ei){o pd(a,{b}),a;}m vt(m Ei FP!IO,b0)||!b9(b,b0)Ix;o vs(vr({a}),b EE Bs(m Ei){o vt(b,a EE Bt(a1*Ei,t aB FP(HS||!b9(b,b0)Ix;N c=Ex==Jd->v;y(at i=0;c&&i<FR EU{hB d=FT[i];p(!GY.da))de;at*e=oV(Jd,d.da,vo(a,i));c=e&&i2(d.cx,oW(Jd,e).cx);}GP G2)E0 N pe(bw&Ei,b4 c,N d=Im{y(fC*e=fC::j2;e;e=e->dy)p(e->j3.G(FZ GH;fC f(b);En<HW EU a.W(!i?"":d&&i%2?": ":", ").W(fe(c[i]));IJ E0 af*Bu(a1*a){T*b=ED;E1<FR EU p(ad(FT[Kj))aO(b,FT[Kj),aO(b,FT[i].cx);bw c;Ju(b),HK)c.W("...");GP.W("}").Kq;}
ar ga vu(af*Ei){aw c[16]=" ";Jr=1;En<Ex&&d<14 EU p(at e=HV;e!='-'&&e!='_')c[d++]=e|32;c[d]=' ';at aX=strstr(" ascii usascii ",c)?128:strstr(" latin1 iso88591 ",c)?256:0;p(!aX&&!strstr(" utf8 utf8sig ",c))gU("this encoding" FI{aX,!aX&&d>5,b}E0 aw vv(ga a,H&b){EN c=a.t3 ES?"strict":dp(GJ(a.t3 Gy EH!strcmp(c,"strict"))ah(b,"the encoding has no such character" EH strcmp(c,"ignore")&&strcmp(c,"replace")&&strcmp(c,"surrogateescape"))gU(c FI*c E0 af*vw(ga a,U*b){bw c;Fy n=(Fy)b->aG,HG=n+Gb;p(a.lG&&Gb>2&&!memcmp(n,"\xEF\xBB\xBF",3))n+=3 Hm d;IA;n+=d){d=a.aX?1:uC(n,I8);N e=d>1?d==lT(*n):*n<128||a.aX==256;aw f=e?0:vv(a,zJ EH e&&d==1)c.W(*n);Fo f=='r')c.W(0xFFFD);Fo f!='i')c.W(kb(n,d));}GP.Kq E0 U*Bv(ga a,Hz,IR){bw b;p(a.lG)b.W("\xEF\xBB\xBF");En<F9 EU{at c=I4;N d=a.aX?c<a.aX:!uA(c);aw e=d?0:vv(a,oC EH e=='s'&&!uz(c))ah(oC,"the encoding has no such character" EH d&&a.aX)b.W(c);Fo e=='r')b.W('?');Fo e!='i')oG(b,IE c HN o b.ap(C Fa N Bw(Hz,af*a){N b=kg(a,aE("ascii"))||kg(a IX)Fm&&!IL&&lS(JO,F9);}
af*vx(U*a,af*b,af*c FP Bw(Es)o(af*)ht(&au,Jb,Ex FI vw(vu(Jw),a)ET af*vy(FQ,af*JN ad(a)?GJ(a Gy:b;}E U*pf(Eu eo(a)?Gr:F7(a,lO)ET af*Bx(m Ei,FE FP!Fp&&!Gs)o gW(a);I d=as(pf(a),nT FI Fq(d({vy(b IX),vy(c,aE("strict"))})Fa t hX(EZ Fv||a2(a=c9(Ij)o aS(a FI hA(a,0,eA)?-(HX):HX ET at By(FQ){t b=hX(a EH P(b)>255 EV "byte must be in range(0, 256)")Fm E0 U*Bz(H8,Hz){ga&b=*(ga*)a->os,c=b;b.lG=ay;o HJ=='w'?Bv(c,ap,&au):vw(c,ap);}N BA(U*Fj!Hf&&lS(Jb,Ex Fa U*BB(H8,Hz){o((ga*)a->os)->lG||!BA(ap)?Bz(a,ap):ap E0 aW*BC(aW*Ei,FE,Ho){ga e=vu(b ES?aE("utf-8"):GJ(b Gy,c);a->os=new(b6(bv e))ga(e);a->iN=BB,a->lM=e.aX,a->ot=d.G(B EH!d ES&&d4(d,bx('\n'))&&(HJ=='r'||d4(d,aE(""))))gU("this `newline`" FI a E0 EN BD(EZ eo(Ij a=kb(F<U>EX aG,F<U>EX v FI dp(GJ(a Gy);}
EF vz(EN a=""){H&C=errno==ENOENT?zI:errno==EEXIST?zU:hI;ah(C,"[Errno %d] %s: '%s'",errno,strerror(errno),a)E0 t BE(ac ej){ao stat status;p(fstat(ej,&status))vz(FI status.st_size E0 V BF(ac a){
#ifdef _WIN32
_setmode(a,0x8000);
#endif
}ar aW*pg(H&C,ac a,EN b FP!iU)gM(&iU);aW*c=new(b6(bv(aW)))aW;c->C=&C,c->ej=HH->hu=iU;c->zF=Jw->ek=strchr(b,'r')?'r':'w';c->iO=a==2||isatty(a);
#ifdef _WIN32
BF(a);c->ot=&C==&dn;
#endif
o iU=c E0 m BG(FQ,af*b,F5,Ho,Js,m f,N g){EN h=dp(b),*i=strpbrk(h,"rwax");N eo=strchr(h,'b');p(strchr(h,'+'))gU("a file for both reading and writing" EH!i||Gb!=1+!!strpbrk(h,"bt")EV "invalid mode: '%s'",h EH eo?!d ES||!e ES||!f ES:!c EV "invalid argument for this mode" EH eo&&!c&&*i=='r')gU("unbuffered reading");y(aW*j=iU;j;j=j->hu)p(j->ej>2)fd(j);ac k=*i=='w'?O_TRUNC:*i=='a'?O_APPEND:O_EXCL;ac l=*i=='r'?O_RDONLY:O_WRONLY|O_CREAT|k;EN e3=Gx?br:BD(a);ac ej=e3?open(e3,l,0666):bt(a EH!e3)BE(ej);Fo ej<0)vz(e3);aW*eJ=pg(eo?eF:dn,ej,h);eJ->ue=g,eJ->iO=eo?!c:eJ->iO||c==1;eJ->lM=az;o eo?eJ:BC(eJ,d,e,f EE BH(H8 FP IB)o IB;aW*b=IB=pg(eF,a->ej,HJ=='r'?"rb":"wb");b->ek=HJ,b->iO=ay,b->lM=az Fm;}V ph(H8){fd(a EH IB)ph(IB EH HJ&&a->ue)close(a->ej);HJ=0 ET t vA(Eu a ES?-1:bt(a Fa af*vB(aW*Fc,F5=0){bp*d=a->hD.aG+Gq;Gq+=b,b-=c;IT->iN?(af*)a->iN(a,ht(&au,d,FZ:kb(d,b);}
EF pi(H8){ah(HJ?zS:bd,"the file is not open for that" Fa N BI(aW*Fc){bw&c=a->hD;p(Gq)memmove(c.aG,c.aG+a->cc,c.v-=a->cc),Gq=0;c.fA(b,Im;bp*n=c.aG+HW;aW*d=IB;t e=d?d->hD.v-d->cc:0;vd(EH e)memcpy(n,d->hD.aG+d->cc,e=e<b?e:b),d->cc+=e;Fo(e=read(a->ej,n,b))<0)ah(hI,"cannot read" EH!a->ot)HW+=e;aI y(bp HG=n+e;IA;HQ){bp f=*n;p(f!='\n'||!a->ud)c.aG[HW++]=f=='\r'?'\n':f;a->ud=f=='\r';}o e;Hr pj(H8,t aX,N b FP HJ!='r')pi(a);F5=0,d=aX<0&&!b?1<<16:Gi==&dn?8192:4096 Hm e=0;aX;){t f=a->hD.v-Gq-c;bp*n=a->hD.aG+Gq+c;p(!f FP!BI(JM))dA;}Fo aX<0 FP bp HG=b?(bp*)memchr(n,'\n',f):br)GP+(I8)+1;c+=f;}aI{e=e?e-1:a->lM?0:lT(*n)-1;c++,aX=b&&*n=='\n'?0:aX-!e;}}GP Is*BJ(aW*Ei){o vB(a,pj(a,vA(b),Im Fa jV*vC(aW*Ei,N c){Jr=pj(a,vA(b),c);Gq+=d;o(jV*)ht(&bg,a->hD.aG+Gq-d,d);}jV*BK(aW*Ei){o vC(Fl,Im;}jV*BL(aW*Ei){o vC(Fl,HK;}t BM(aW*Ei){Hz=pf(b EH HJ!='w')pi(a EH Km.v+F9>4096)fd(a);Km.W(ap);p(F9>=4096||a->iO)fd(a FI F9;}
V BN(H8){fd(a EE BO(Eu a;}V BP(FQ,J){as(a,ln)({Ew D bO bz(Eu FK IW?bb(Fd EX v):m(hQ(a)Fa N BQ(m Ei FP FK Gy&&Hp Gy)o uM(Fq(a),Fq(FZ<0;p(FK IW&&Hp IW)o aM(uU(Fd(a),Fd(b),eA)FI hA(Fl,eA)FY kn(m Ei FP bZ(Es)o t(GI)<t(IC EH gh({GI&IC,0}))o Gw<cd(b EH FK,Jz Hp,bs)){bU*c=Gm(a),*d=Gm(b);En<Gj&&i<HR&&bZ(c Fr,d Fr)EU p(t e=c Fr.R,f=d Fr.R;e!=f)o e<f;}Fo Jx FK)&&Jx G(FZ{o GI<IC;}o BQ(Es;Hr BR(HO,FE,Jr,FQ,Js,N f){t g=a ES?-1:bt(a EH d<0 EV "lo must be non-negative" EH g==-1)g=bt(bz(b)EH T*h=Fd(b);Hp IW&&g<=h->v&&e ES)F8;d<g&&bZ(h F3[i=P(d+g)/2],c);){oF(h F3+P(d+i)/2);oF(h F3+P(i+g)/2);t j=-(t(h Fr.R)<t(c.R+f));d+=(i+1-d)&j,g=i+((g-i)&j);}bP(d<g){t i=(P(d)+g)/2;m k=aa(b,bb(i));p(!e ES)k=cG(e,{k}EH kn(f?c:k,f?k:c)!=f)d=i+1;aI g=i;}o d ET t BS(FQ,FE,Jr,HO,Js){o BR(HH,d,b,e,HK;}
Hd a>m BT(H&C,a JN fb(C,[=Kc->m{dq{o b();E9{Gu}Ew m BU(m Ei,FE){o BT(zP,[=,d=ei(a),e=aq Kc{p(!c ES)o e=c,c=B,e;m f=bi(d EH!ad(f))o f;o e=!ad(e)?f:b ES?W(e,f):cG(b,{e,f Ew);}P tD(t Fj el(a).R;}om m l7(m Ei,aw bD){Fu))o el(JU '&'?c&d:JU '|'?c|d:c^H9 EH e.v<Jy)o l7(b,a,bD);t g=Jy,h=JU(f.cu?'|':'&')?g:e.v,i=0;cY*j=gQ(h);P*k=j Kp,*l=e.aG,*kl=f.aG;p(JU '&')y(;i<g EU Jf]&kl[i];p(JU '|')y(;i<g EU Jf]|kl[i];y(;i<g EU Jf]^kl[i]J7 BV=JU '^'?f.cu:0;i<h EU Jf]^BV;o fH(a)&&fH(b)?m(*k>0):gR(j Fa bO BW(m Ei FP cR c;eK(HH)&&HL&&IC<256)o el(c>>HA)FI dM(a,-ve(FZ;}N hC(Eu G3&&F EX C->v ET m pk(FQ,T*JN hC(a)?b:kf(b);}V BX(T*Ei){Ex=0;p(Fp)oM(Es;}m BY(H*Ei FP a==&bs)o l6(b EH!gg(a,&bs))EC "not a subtype of tuple");cy c(l6(FZ;bU*d=hM<bU>(a,bv(bU)+HW*8);e8(d F3,c.ab,HR=HW FI d;}
t l8(Eu e7(a).v ET t l9(Kd,t a,EN b FP n<0)n+=a;p(P(n)>=P(Ij ah(hH,"%s index out of range",b FI n;Hr i8(m Fc,F5=0){Kd=hX(a EH n<0)n+=b;o n<c?c:n>b+c?b+c:n;}E lK hy(dc*Fc){t bi=a->bi ES?1:hX(a->bi),c=-(bi<0 EH!bi EV "slice step cannot be zero");Jr=Kl ES?c&(b-1):i8(Kl,Jw);t e=a->cU ES?c|b:i8(a->cU,Jw);GZ=bi==1?e-d:(e-d+bi-(c|1))/bi;o{d,e,bi,z<0?0:z};}m pl(m Ei FP!Hp,d1)){Kd=hX(b);IN FI c[l9(n,HW HM)];}lK d Jq,l8(Ij;IN EH d.bi==1&&!hC(Hy hL({c.ab+d.ba,d.z});T*e=iY(d.z);En<d.z EU e Fr=c[d.ba+i*d.bi];o pk(a,e);}V BZ(T*Ei,FE FP!Hp,d1)){Kd=hX(b);a F3[l9(n,Ex,"list assignment")]=c;o;}T*d=c.FK)?gN(bC(Ij:vq(c);lK e Jq,Ex EH e.bi==1)o lX(a,e.ba,e.z,bC(d)EH HR!=e.z EV "attempt to assign sequence of wrong size to extended slice");En<e.z EU a F3[e.ba+i*e.bi]=d Fr EI vD(T*a,Kd){m*b=a F3;FE=b[n];p(n<--Ex/2){e8(b+1,b,n);b[0]=0,a F3++,a->c7--;}aI{e8(b+n,b+n+1,Ex-n);b[Ex]=0;}GP;}
al m B0(T*Fc FP aJ(b==-1&&a->v))IT F3[--Ex];p(!Ex)ah(hH,"pop from empty list" FI vD(a,l9(b,Ex,"pop" HN V vE(T*Fc,FE){lX(a,i8(b,Ex),0,{&c,1 Ew V oq(m*a,GZ){y(t b=0,c=z-1;b<c;b++,c--){Ho=a[b];a[b]=a[c],a[c]=d;}Hr pm(m Ei,Kd=0,F5=HX){y(;;HQ){e7 d(a);t end=c<JB?c:JB;bP(IA&&bZ(d[n],b)&&!d[n].G(FZ HQ;p(n>=end)o-1;p(i2(d[n],FZ o n;}}N pn(m Ei){o pm(Es>=0;}t ma(m Ei,FE,Ho){t e=l8(a),f=i8(c,e);Kd=pm(Fl,f,GY)?i8(d,e):HX EH n<0 EV "%s is not in %s" J3(FZ HM FI n;}t vF(m Ei){y(Kd=0,z=0;;HQ){IN);y(;n<HW&&bZ(c[n],b);HQ)z+=c[n].Hp EH n>=HW)o z;z+=i2(c[n],b);}}V vG(T*Ei){Kd=pm(Es;p(n<0 EV "list.remove(x): x not in list" EH n<Ex)vD(a,n EE vH(m Ei FP!b9(b,hC(a)?a5:bs)Ix;IN),d(b);T*e=iY(HW+JB);e8(e F3,c.ab,HW);e8(e F3+HW,d.ab,JB FI pk(a,e);}
m B1(T*Ei){FE=JS)->dK?bM(b,nv,{a}):aq;o Gs&&!c.Kg?c:(oM(Es,a EE ko(FQ,m z FP!cm(z)&&!ad(bl(z)Il[nu])Ix;t b=bt(z),c;e7 d(a EH AM(JB,b<0?0:b,&c)Hv);T*e=iY(c EH JB!=1||d[0].R)y(m*n=e F3,HG=n+c;IA;)y(m f:d)*HQ=f;o pk(a,e EE B2(T*a,m z){HO=ko(a,z)Fm.Kg?b:(lX(a,0,Ex,bC(Fd(FZ),a)EI B3(FQ,Kd,ac JN fb(zQ,[=Kc{IN FI P(n)<P(HW)?c[(n+=b)-b]:(n=-1,aq);Ew m vI(Eu B3(a,0,1)Is*vJ(FQ){bw b;IN);N d=hC(a EH!pe(b.W(d?"[":"("),HH))b.W("...");Fo!d&&HW==1)b.W(",")Fm.W(d?"]":")").Kq ET ai B4(){o uS();}EF B5(N a=Im{ah(a?gd:bd,a?"math range error":"math domain error" Fa ai B6(FQ){HO=kc(a)?a:oL(a,yW,iQ FI dB(Fp?b:c9(a HN D ai mb(Eu gh(a)?Gw:Fv?Ga:B6(a);}
E ai vK(FQ,ai(*b)(ai)FP FK,en)&&!gi(a)&&__builtin_isinf(hS(Ij){t R=fL(a);R+=hS(a,R)==1 Fm(hS(a,R))+l2(b(2)*R);}ai c=FK,en)?hS(a):mb(a EH c<=0)B5()Fm(l2(c))ET ai B7(m Ei){aC c=[](ai Fj __builtin_log(a);};ai d=vK(HH FI Fp?km(d,vK(Jw)):d EI B8(EZ eI(Hy l1(Gw FI Gx?hU(a):o3(a,yR,"abs()");}EJ kp(Eu aJ(a2(a)&&a.R!=1ULL<<63)?m(llabs(a.R),0):B8(a Fa ai B9(Gh){km(Es;ai c=vg(Es;o!c?A6(0,b):(c<0)==(b<0)?c:c+b ET m vL(m Ei)HE(Es?gT(Es.t8:B9(IF,dB(FZ EI Ca(m Ei FP!gk(Es)o ep(Fl,yV,za,"divmod()" EH!dP(Es)o GB{vh(Es,vL(Es});aC[Ik]=gT(Es;o GB{Ik Ew al m Cb(m Ei FP!aJ(bZ(a,b)&&t(b.R)>0))o Ca(Es;F5=Ga/HA),d=Ga%HA FI GB{bb(c-(d<0)),bb(d<0?d+HA):d)Ew E V Cc(bw&Ei,Hw FP c==10)o gV(Es;p(gi(FZ a.W("-",1);ct d(hU(FZ;t R=__builtin_ctz(c),z=(fL(b)-1)/R+1;p(!z)z=1;aw*e=Id)b6(z,HK J7 i=z,n=0;i--;n+=R)e[i]="0123456789abcdef"[d.t5(n/64)>>n%64&(c-1)];a.W(e,z);}
E t Cd(ai a,t&b){t R;memcpy(&R,&a,8);F5=R>>53?R>>52:1,d=(R-((c-1)<<52))*4;b=((c-1023)*78913>>18)-17;t e=c-1077-b;m f[]={1,1};f[b>0]=i5(5,llabs(b));f[e<0]=dM(f[e<0],llabs(e));aC g=[&](t h){lH i=gT(fc(h,f I2,f[1]FI i.t7.R+!i.t8.G(0);};P j=R&1,k=(g(d-2+(d==1LL<<54&&c>1))-!j)/2;P l=(g(d+2)-j)/2,vM=g(d),mc=1;y(;k/10<l/10;b++)k/=10,l/=10,mc*=10;P po=(vM+mc-1+vM/2/mc%2)/2/mc;o po+(po<=k)-(po>l Fa V Ce(bw&a,ai b FP b==b&&__builtin_signbit(FZ a.W("-"),b=-b;p(!b||b-b)o V(a.W(!b?"0.0":b==b?"inf":"nan"));bw c;Jr;gV(c,Cd(b,d));t e=d+HW-1;N f=e>-5&&e<16 Ib g=f*e,i=g<0?g:0;i<HW||i<=g+f EU{p(i==g+1)a.W('.');a.W(i<0||i>=c.v?'0':c.aG[i])JF!f)gV(a.W(e<0?"e-":"e+"),llabs(e),2 Fa af*pp(FQ){bw b;p(fH(Ij b.W(a.G(az)?"True":"False");Fo Gx)gV Hc;aI Ce(b,Gw)Fm.ee(Fa af*Cf(FQ,EN b,Hw){bw d;a=c9(a);Cc(d.W(b+!gi(a)),hU(a),c FI d.Kq Is*vN(Eu Cf(a,"-0b",2)ET at md(at Fj a-'0'<10?a-'0':a<'a'?36:a-87;}JL pq(EN a,GZ,ac b){t R=32-__builtin_clz(b-1),c=z/2;p(z*R<128){cR d=0;bP(z--)d=d*b+md(*a++FI el(d EE e=pq(a,z-c,b);e=b==1<<R?dM(e,c*R):fc(e,i5(Jw)FI gm(e,pq(a+z-c,c,FZ;}
al N kq(Hz,at a){En<F9 EU p(I4==a)IJ;GH ET N me(at a,N b FP a<=' ')IT==' '||a-9<5||(b&&a>27 EH a<128||!b)GH;IT-0x2000<11||kq(aE(U"\x85\xA0\x1680\x2028\x2029\x202F\x205F\x3000"),a Fa aw*vO(Hz){aw*a=Id)b6(F9+1,HK,HG=a;En<F9 EU{at b=I4;p(b>127&&fI(ap))b=b-0xFF10<10?b-0xFEE0:me(b,HK?' ':0;p(b-9<5)b=' ';p(b!=' '||end>a)HG++=b-'A'<26?b+32:b-1<127?b:'?';}bP(end>a&&end[-1]==' ')*--end=0;IT;}JL Cg(Hz,t a){aw*b=vO(ap),*n=b,bD=*n;n+=JU '-'||JU '+';F5=*n!='0'?0:n[1]=='x'?16:n[1]=='o'?8:n[1]=='b'?2:0,z=0;Jr=a?a:c?c:10;p(d==c)n+=2+(n[2]=='_');at aX=a||c||*n!='0'?d:1;do{p(md(b[z++]=*HQ)>=aX EV "invalid literal for int() with base %d: %s",ac(a)J3(ap)HN bP(*n=='_'?*HQ:*n);Js=pq(b,z,d FI JU '-'?IM,e):e ET N kr(Eu FK Gy||eo(a Fa bO Ch(m Ei FP Fp FP!a2(b=c9(FZ||IC>72||b.G(1)EV "invalid base for int()" EH!kr(Ij EC "int() can't convert non-string with explicit base")JF kr(Hy Cg(Gr,Fp?HA):10 EH eI(Hy i3(Gw);FE=Gx?aq:oL(a,y2,en FI Gs?c:c9(a);}
JL Ci(m Ei FP Hz=Gr;kr(a)&&!Fp&&F9&&!IL){Fy c=(Fy)JO,HG=c+F9,*n=c+(*c=='-');end-=end[-1]=='\n';P d=0,e=P(I8-1)>18,f=Ko/255 J7 g;I8>7;n+=8){memcpy(&g,n,8);g^='0'*f,e|=(g|(g+118*f))&128*f;g=(g*(10<<8|1)>>8&Ko/257)*(100<<16|1)>>16&Ko/65537;d=d*100000000+(g*(10000ULL<<32|1)>>32);}y(;IA;HQ)d=d*10+*n-'0',e|=(*n^'0')>9;p(!(e|d>>62))o bb(*c=='-'?-d:d);}o Ch(Es;}D bO ks(m Ei){o tC&&gh(a)&&!Fp?i3(Gw):Ci(Es;}E ai Cj(EZ!kr(Hy mb(a);aw*b=vO(Gr),HG=b,*c;y Id n=b;*n;HQ)p(*n!='_'||n==b||md(n[-H0>9||md(n[H0>9)HG++=*n;HG=0;ai d=strtod(b,&c);p(c!=end||end==b||strpbrk(b,"x(")EV "could not convert string to float: %s" J3(Ij FI d ET N Ck(N Fj a;}E ai Cl(m Ei){F5=fL(a)-fL(b);c=(c<-1021?-1021:c)-55;Ho=dM(hU(a),c<0?-c:0),e=dM(hU(b),c<0?0:c);aC[f,g]=gT(d,e);t R=aS(f)|!g.G(0 EH R<1LL<<55)R=(R+1+(R>>2&1))&-4;ai h=__builtin_ldexp(R,c EH h-h H3 "integer division result too large for a float" FI gi(a)==gi(b)?h:-h EI Cm(m Ei FP bZ(Es&&IC&&(llabs(aS(a))|llabs(aS(b)))<1LL<<53)o ai(Ga)/HA FI dP(Es?Cl(Es:km(IF,dB(FZ;}
E ai Cn(EZ!kc(Ij EC "unsupported operand types: '%s' and 'float'" HM FI IF;}D ai gY(Eu aJ(gh(a))?Gw:Fv?Ga:Cn(a)EI pr(m Ei FP ai Ik;kh(Fl,Ik)&&d)GP/d;o gk(Es?Cm(Es:ep(Fl,zj,zh,"/")EI vP(m Ei)JY(Es?vL(Es:ep(Fl,y6,zd,"%")EI Co(m Ei)HE(Es?BW(Es:ep(Fl,sG,zf,">>")EI Cp(m Ei)HE(Es?l7(Fl,'&'):ep(Fl,k8,sF,"&")EI Cq(m Ei)HE(Es?l7(Fl,'|'):ep(Fl,jz,nw,"|")EI Cr(m Ei)HE(Es?l7(Fl,'^'):ep(Fl,lc,sH,"^")Ir vQ(t Fc){F5=a%b;GP+(c>>63&b);}Ff>EJ mf(m Ei){o aJ(bZ(a,b)&&t(b.R)>0)?bb(vQ(Ga,aS(FZ):fD(vP);}Ff>EJ dt(m Ei){o aJ(bZ(a,b)&&b.R<128)?bb(Ga>>IC/2):fD(Co);}Ff>EJ be(m a,m b)FF?m(GI&IC,0):fD(Cp);}
Ff>EJ bW(m a,m b)FF?m(GI|IC,0):fD(Cq);}Ff>EJ gn(m Ei)FF?m(GI^IC,0):fD(Cr)EI Cs(Eu Gx?o2(-1,a):o3(a,sD,"~");}EJ fg(Eu aJ(a2(a))?m(GI^~1ULL,0):Cs(a Fa U*gZ(U*Fc,F5){Jr=c-b;p(Hf)o bw().W(a,b,c).ap(Gi);Fy e=(Fy)Jb+b;p(d>255&&2*d>Ex&&Gi!=hG)o oH(Gi,e,d,ay FI ht(Gi,e,d Fa U*Ct(U*Fc,t bi,GZ){bw c;c.fA(z,ay EH Hf)En<z EU c.W((*a)[b+i*bi]);aI En<z EU c.aG[i]=((Fy)Jb)[b+i*bi];HW=z;GP.ap(Gi EE ps(U*Ei FP!Hp,d1))o oK(a,l9(hX(b),Ex,Gi->bV));lK c Jq,Ex EH c.bi==1)o gZ(HH.ba,c.ba+c.z FI Ct(HH.ba,c.bi,c.z)ET dc*Cu(m Ei,m bi){dc*c=eG<dc>(d1);c->ba=HH->cU=Jw->bi=bi;GP EI eM(m Ei,FE,m bi){dc d{{&d1},Jw,bi};p(FK Gy)o ps(Gr,&d FI FK IW?pl(a,&d):kd(a,Cu(Jw,bi HN
E V vR(m Ei,FE){F1 EH C==hG&&hO(c,0)<256&&hO(b,0)<P(F<U>EX v))((bp*)F<U>EX aG)[HA)]=aS(c);Fo Iw[jB]>0)cG(F2[jB],{Fl,c});Fo!ad(F4,jB,{Jw})))EC "'%s' object does not support item assignment" IQ);}D V bE(T*,m,m);D V bE(m a,m b,m c){p(iX(a IW)p(H1,Fd EX v);aJ(n<P(F<T>(a)->v)))o V(Fd EX ab[n]=c);vR(Fl,c);}V bE(T*a,m b,m c){p(H1,Ex);aJ(n<P(a->v)))a F3[n]=c;aI vR(Fl,c Fa N kt(m b,m a){F1);FE=Iw[fX]>0?cG(F2[fX],{Fl}):F4,fX,{b}EH Gs)o aM(c);y(Ho:aA(Ij p(i2(d,FZ IJ;GH E0 V vS(eB&a,Kb b,GZ){at*c=a.iL,n=1,d;c[0]=19650218 Hm i=1;i<624 EU Kn]=(Kn-1]^Kn-1]>>30)*1812433253+i Ib e=0,f=z>624?z:624;e<f+623;e++){at g=c[n-1]^c[n-1]>>30;memcpy(&d,(aw*)b+e%z*4,4);p(e<f)c[n]=(c[n]^g*1664525)+d+e%z;aI c[n]=(c[n]^g*1566083941)-n;p(++n==624)c[0]=c[623],n=1;}c[0]=1u<<31;a.cW=0,a.ua=az E0 V vT(eB&a){Ke[]={P(pa()),P(&a),P(b),a.iL[9]};vS(Fl,8);}
E V Cv(eB&a){FH<624 EU{at b=a.iL[i];b^=b>>11;b^=b<<7&0x9D2C5680;b^=b<<15&0xEFC60000;a.t9[i]=b^b>>18;}Hb Cw(eB&a FP!a.ua)vT(a);at*b=a.iL;aC c=[=](ac n,ac aQ,ac d){at e=(b[n]&1u<<31)|(b[aQ]&~0u>>1);b[n]=b[d]^e>>1^(-(e&1)&0x9908B0DF);};FH<224 EU c(i,i+1,i+397)Hm i=224;i<227 EU c(i,i+1,i+397)Hm i=227;i<623 EU c(i,i+1,i-227);c(623,0,396);Cv(a),a.cW=624;}D at mg(eB&a FP!aJ(a.cW))Cw(a FI a.t9[624-a.cW--]ET ai Cx(eB&a){t b=mg(a)>>5;o(b<<26|mg(a)>>6)*0x1p-53;}JL Cy(eB&a,GZ FP z<0 EV "number of bits must be non-negative" EH z>>31 H3 "too many bits");cY*b=z>62?gQ(z/64+1):br;P c=0,*d=b?b Kp:&c Ib n=0;n<z;n+=32)d[n/64]|=P(mg(a)>>(z-n<32?32-z+n:0))<<n%64 Fm?gR(b):bb(c);}D bO Cz(eB&a,GZ){o aJ(P(z-1)<32)?bb(mg(a)>>(32-z)):Cy(a,z)E0 bO CA(m Ei){F8=0;H*c=gf(bl(a),i)EU{p(c->eg[jL])dA;p(!c->eg[jM])de;ai d=mb(b),e;ai aX=d<0x1p53?1-vg(0x1p53,d)/0x1p53:B4();do e=mb(F4,jM));bP(e>=aX FI d<0x1p53?mf(i3(e*0x1p53),b):i3(e*d);}y(;;)p(m f=F4,jL,{fL(b)});cD(f,b))o c9(f);}
ar m vU(H*a,J){dY*b=hM<dY>(a,bv(dY));eB*c=b->j4=(eB*)b6(bv(eB));y(bf d:{jM,jL})p(!a Il[d].G(d0.a7[d]))c->lI=b;c->zE=CA Fm E0 V pt(dY*Ei FP b ES)o vT(*a->j4 EH kr(FZ gU("a seed that is a str or bytes" EH eI(FZ b=el(P(oU(FZ EH!cm(FZ EC "The only supported seed types are: None, int, float, str, and bytes.");ct c(hU(FZ;vS(*a->j4,c.aG,(fL(b)-1)/32+1)E0 m CB(FQ){HO=vU(&d0,{});pt(F<dY>(b),a)Fm ET ai vV(dY*Fj Cx(*a->j4)ET bO vW(dY*a,GZ){o Cz(*a->j4,z)ET m CC(H*a,b4 b){bU*c=hM<bU>(a,bv(bU)+Ig*8);y(Ho:b)c F3[Gj++]=d;GP ET m CD(m Fc FP b>=Gm EX v)ah(hH,"tuple index out of range" FI Gm EX ab[b]E0 m vX(t JN w("field self",1,hv,ae(CD(a[0],t(f->dy))),(V*)b)E0 af*CE(m Ei,FE){N d=a.G(c);y(fC*e=fC::j2;e&&!d;e=e->dy)p(e->j3.FK))o aE("...");fC f(a);bw g;g.W(lU(d?df(a):strchr(bl(a)->e3,'.')+1)).W("(");cy h(b),j(c);En<h.v&&i<j.v EU g.W(i?", ":"").W(F<af>(h[i])).W("=").W(fe(j[i]));o g.W(")").Kq;}
E t ku(Hz,U*Fc,F5,N d=Im{t e=Ex;p(c-b<e)o-1;p(!e)o d?c:b;
#ifdef __GLIBC__
p(!d&&!IL&&!Hf){aw*f=Id)JO,*g=Id)memmem(f+b,c-b,a->aG,e);o g?g-f:-1;}
#endif
aC h=[=HU{o(*a)[d?e-1-i:i];};at j[64],*k=e>64?(at*)b6(e*4,HK:j;k[0]=0;F8=1-e,l=0;i<c-b EU{Kd=d?c-1-i:b+i;at cT=i<0?h(i+e):(*ap)[n];p(!i)l=0;bP(l&&cT!=h(l))l=k[l-1];l+=cT==h(l EH i<0)k[i+e]=l;Fo l==e)o d?n:n+1-e;}o-1 ET N vY(Eu Gx||ad(bl EX a7[nu]Fa U*mh(U*Ei){o fI(a)?F7(b Gy:pf(b Fa U*pu(U*Ei){o!fI(a)&&vY(b)?IE By(FZ:mh(Es;}N vZ(U*Ei){o ku(a,pu(Es,0,Ex)>=0;}E ub v0(U*Ei,FE){Jr=b ES?0:hX(b),e=Ex;o{d>=0?d:d+e>0?d+e:0,c ES?e:i8(c,e)};Hr CF(U*Ei,FE,Ho,N e){ub f=v0(HH,d FI ku(a,pu(Es,f.ba,f.cU,e);}t pv(U*Ei,FE,Ho){o CF(Fl,Ik,Im ET t CG(Kd FP n<0 EV "substring not found" FI n;}t mi(U*Ei,FE,Ho){o CG(pv(Fl,Ik))ET t CH(Fy n,Fy end,bp a){bc Ke=Ko/255,c=b*127;GZ=0 J7 d;I8>=8;n+=8){memcpy(&d,n,8);d^=b*a;z+=(~(((d&c)+c)|d)>>7&b)*b>>56;}bP(IA)z+=*HQ==a;o z;}t pw(U*a,m a0,HO,FE){aC[n,end]=v0(Fl,c);U*d=pu(a,a0 EH IA&&HR==1&&!Hf&&!d->bB)o CH((Fy)Jb+n,(Fy)Jb+end,(*d)I2;GZ=0;y(;(n=ku(JM,n,end))>=0;n+=HR+!HR)z++;o z;}
al U*v1(U*Ei){Hz=mh(Es;p(!F9 EV "empty separator" FI ap;}T*mj(U*Ei,F5){T*d=iY(4);U*e=b ES?br:v1(Es;HR=0 Ib n=0,f=Ex,g;n<=f;n=g+(e?e->v:1)){bP(!e&&n<f&&me((*a)[n],fI(Ij)HQ;p(!e&&n==f)dA;p(HR==c)g=f;Fo!e)y(g=n;g<f&&!me((*a)[g],fI(Ij;)g++;Fo(g=ku(a,e,n,f))<0)g=f;aO(d,gZ(a,n,g HN o d EI CI(U*Ei,N c){U*d=v1(Es;t e=ku(JM,0,Ex,c),f=e+HR;p(e<0)e=f=c?0:Ex;m g=e<f&&Gi!=hG?b:gZ(a,e,f FI GB{gZ(a,0,e),g,gZ(a,f,Ex)Ew m mk(U*Ei){o CI(Fl,az Fa U*v2(U*Ei,N c,N d){U*e=b ES?br:mh(Es;aC f=[=HU{o e?kq(e,HV):me(HV,fI(a HN;t g=0,h=Ex;bP(c&&g<h&&f(g))g++;bP(d&&g<h&&f(h-1))h--;o gZ(a,g,h);}U*ml(U*Ei){o v2(Fl,az,HK;}U*mm(U*Ei){o v2(Fl,az,Im FY eN(Eu(GI|0x80)!=on.R Ir hY(H7,at n){o E6?E6[n]:cz(Hi[n]Fa V v3(H7,am*b,N c FP b->bH&&!E6)E6=JI(Go*8ULL,HK;E1<b->z EU{p(!eN(b Gd))de;Jr=hY(b,i);op e(HH?i:d);bP(ad(Hi[e.n]))e.e6();Hi[e.n]=b Gd;p(E6)E6[e.n]=d;}Ex=Gq=Gb;}
E V mn(H7,Ke){am c=*a;P z=2ULL<<(63-hN(b|7));m*d=IH(z*8)J7 i=0;i<z EU d[i]=aq;Hi=d,E6=br,Go=z;v3(a,&c,Im EI*mo(am*Ei,F5 FP!Hi)mn(a,0);m*d=Hi,*e=br;p(!E6&&!oX(FZ{E6=JI(Go*8ULL,HK;E1<Go EU p(eN(d[i]))E6[i]=cz(d[i]);}y(op f(HH);;f.e6()){m*g=d+f.n,h=*g;p(!ad(h))o e?e:g;p(!E6&&h.G(FZ o g;p(h.G(on))e=g;Fo E6&&E6[f.n]==c){N j=h.Hp)||u4(h,b EH d!=Hi||!g->G(h))o mo(Fl,c EH j)o g;}}}al N mp(am*Ei,F5){o Ex&&ad(Hi[c&(Go-1)])&&eN(*mo(Fl,c))ET V v4(H7){mn(a,Ex*(Ex>50000?2:4)Fa V kv(am*Ei,F5){m*d=mo(Fl,c EH eN(*d))o;N e=!ad(*d);*d=b,Ex++;p(E6)E6[d-Hi]=c;p(e&&++Gq*5ULL>=(Go-1)*3ULL)v4(a Fa am*mq(H7,am*b,N c,am*d){E1<Go EU{Js=a Gd;p(!eN(e)JJ t f=hY(a,i);mp(b,e,f)==c)kv(d,e,f);}o d ET am*eq(Eu IO,cq)||IO,cA)?F<am>(a):br ET N v5(Eu!bl EX dK&&!strcmp(df(a),"dict");}
al V px(am*Ei){kv(Fl,cz(b)Fa V mr(am*Ei)IV=eq(b EH c&&(c==a||!Gj))o;p(c||v5(FZ{Jr=F<jQ>(b)->v;p(!Hi)mn(a,0 EH(Gq+d)*5>=(Go-1)*3LL)mn(a,(Ex+d)*2)JF!c)y(Js:aA(FZ px(a,e);Fo!Gq)v3(HH,Go==c->z&&c->cc==Gj);aI E1<c->z EU p(eN(c Gd))kv(HH Gd,hY(c,i)Fa am*g0(am*Ei)IV=eG<am>(*(Gi->dK?Gi->cf:Gi),8 EH Fp)mr(c,b FI c;}m py(H7,b4 b)IV=Ku;y(Ho:b)p(!d.FK))mr(Ik FI c;}m CJ(am*Ei)Ge?py(a,{&b,1}):cb;}m CK(am*Ei)Ge?mr(Es,a:cb;}E am*v6(am*Ei FP b.FK))o Ku;am*c=g0(a,aq EH am*d=eq(FZ o HR>Ex?mq(JM,az,c):mq(d,a,az,c);y(Js:aA(FZ{t f=cz(e EH mp(a,e,f)&&(kv(c,e,f),Gj>=Ex))dA;}GP;}m CL(H7,b4 b){y(FE:b)a=v6(HH)Fm.v?a:Ku;}V CM(H7,b4 b)IV=F<am>(CL(Es);c->C=Gi,c->oo=a->oo;*a=*c;}m CN(am*Ei)Ge?v6(Es:cb;}m CO(am*Ei)Ge?CM(a,{&b,1}),a:cb;}
V pz(H7){*a={{{Gi}},br,br,0,0,a->oo};}E am*lJ(e1 a){am*b=eG<am>(cq);y(FE:a)px(Jw)Fm;}E N ms(am*Ei,F5){m*d=mo(Fl,c FI eN(*d)&&(*d=on,Ex--Fa am*v7(am*Ei)IV=eq(b EH c==a)o pz(a),a;p(c FP Gj>>3>Ex)c=mq(HH,az,lJ({}));E1<c->z EU p(eN(c Gd))ms(HH Gd,hY(c,i HN aI{y(Ho:aA(FZ ms(JM,cz(d HN p(Gq-Ex>(Go-1)/4)v4(a FI a;}E am*CP(H7,am*b FP Ex>>2>Gb)o v7(Ku,b FI mq(Fl,ay,g0(a,aq)EE CQ(am*Ei)Ge?CP(a,F<am>(FZ:cb;}m CR(am*Ei)Ge?v7(Es:cb ET V v8(am*Ei,F5 FP!ms(Fl,c))kv(Fl,c Fa V v9(am*Ei FP b.FK))o pz(a EH v5(FZ{y(FE:aA(FZ v8(HH,cz(c)FI;}am*d=eq(b)?F<am>(b):g0(Es;E1<d->z EU p(eN(d Gd))v8(JM Gd,hY(d,i)EE CS(am*Ei)IV=g0(Es;o v9(c,a),c;}m CT(am*Ei)Ge?CS(Es:cb;}m CU(am*Ei)Ge?v9(Es,a:cb;}
V wa(am*Ei FP Gq)pz(a EH Fp)mr(Es;}am*wb(FQ){am*b=lJ({}FI wa Hc,b;Hr CV(H7){Ke=(Ex+1)*1927868237;E1<Go EU p(P c;eN(a Gd))c=hY(a,i),b^=(c^89869747^c<<16)*3644798167;b=(b^b>>11^b>>25)*69069+907133923;o~b?b:590923713 Ir wc(EZ!G3||F EX C->v!=bv(am)||!IO,cq))o cz(a);HO=F EX F2[dT]Fm ES||b.G(cq.a7[dT])?CV(F<am>(Ij:cz(a)ET N CW(am*Ei){o mp(Fl,wc(FZ;}V wd(am*Ei FP!ms(Fl,wc(FZ)lW(oA,b);}t CX(am*Fj Ex;}m CY(am*Fj fb(zR,[=,b=Ex,n=0U Kc{p(!a)o aq;p(Ex!=b)b=-1,ah(j9,"Set changed size during iteration");bP(n<Go)p(FE=Hi[HQ];eN(c))GP;IT=br,aq;Ew ar af*CZ(H7){EN b=Gi->bV;p(!Ex)o fa("%s()",b);bw c;N d=Gi==&cq;p(!d)c.W(fa("%s(",b));Ju(gj(Ij))o fa("%s(...)",b FI c.W(d?"}":"})").ee(Fa N we(H7,am*b,N c){E1<Go EU p(eN(a Gd)&&mp(b,a Gd,hY(a,i))!=c)GH;IJ;}
m wf(am*Ei,t aB)IV=eq(b EH!c Ix;p(aB==dL)o wf(HH,b7).G(ay EH!kj(Ex-Gj,aB))GH;o aB&hz?we(c,a,HK:we(HH,az EE C0(dc*Fj Kl E0 m pA(dc*Fj hL({&Kl,3 Ew ar m C1(dc*Ei,t aB FP!Hp,d1)Ix;o d2(pA(a),pA(F<dc>(FZ,ez(aB))E0 af*C2(dc*Fj fa("slice%s" J3(pA(Ij))E0 t C3(dc*a){t b=uZ({&Kl,3})Fm==-1?1546275796:b;}E N mt(m Ei){o kn(Es;Hr C4(j5&a,m*b,F5){GZ=1;bP(z<c&&!kn(b[z],b[z-H0)z++;p(z==c||(z>1&&mt(b[0],b[z-H0))o z;a.iM(b,z);Jr=z++;y(;z<c;z++FP mt(b[z],b[z-H0)a.iM(b+d,z-d),d=z;Fo mt(b[z-1],b[z]))dA;}a.iM(b+d,z-d);a.iM(b,z);bP(z<c&&!mt(b[z],b[z-H0)z++;o z;Hr mu(FQ,m*b,F5,Jr,N e){aC f=[&HU{o kn(e?a:H6,e?H6:a)!=e;};t g=0,h=c Ib n=d,j=1;g<=n&&n<h;j*=2)p(f(n))g=n+1,n+=j;aI h=n,n-=j;bP(g<h)p(t k=(g+h)/2;f(k))g=k+1;aI h=k;o g;Hb C5(j5&c,m*d,t Fc){m*e=d+a;t f=mu(*e,d,a,0,HK;d+=f;p(!(a-=f)||!(b=mu(e[-1],e,b,b-1,Im))o;ac g=a>b,h=1-2*g;m*i=g?e+b-1:d,*j[]={d,e};t k[]={Fl},l[]={0,0};c.gb(c.dI,j[g],k[g]);j[g]=c.dI;p(g)j[0]+=a-1,j[1]+=b-1;aC hZ=[&](ac cM,GZ FP z==1)c.gb(i,j[cM]);Fo z)c.gb(i-g*(z-1),j[cM]-g*(z-1),z);i+=h*z,j[cM]+=h*z,k[cM]-=z;o k[g]>1&&k[!g];};dq{y(N i9=hZ(!g,1);i9;){ac cM=kn(*j[1],*j I2!=g;l[!cM]=0;p(k[cM]>8)oF((V*)(j[cM][8*h].R+15)EH!(i9=hZ(cM,1))||++l[cM]<c.j6)de;c.j6++;do{c.j6-=c.j6>1;y(cM=0;cM<2&&i9;cM++){t v=k[cM],wg=g*(v-1);GZ=mu(*j[!cM],j[cM]-wg,v,wg,!cM);i9=hZ(cM,l[cM]=g?v-z:z)&&hZ(!cM,1);}}bP(i9&&(l[0]>=7||l[1]>=7));c.j6+=i9,l[0]=l[1]=0;}E9{hZ(g,k[g]);gP;}hZ(!g,k[!g]);hZ(g,k[g]);}
E V C6(j5&a){t b=If,c[40]={},d[40],e=0;t f=b<64?b:((b-1)>>(58-hN(FZ)+1;aC g=[&HU{C5(a,a.bL+Kn],Kn+1]-Kn],Kn+2]-Kn+H0;Kn+1]=Kn+2],Kn+2]=Kn+3],e--;}Ib h=0;h<b;c[++e]=h){m*j=a.bL+h;GZ=C4(a,j,b-h);y(;z<f&&h+z<b;z++){t k=mu(j[z],j,z,-1,HK;a.gb(a.dI,j+z);a.gb(j+k+1,j+k,z-k);a.gb(j+k,a.dI)JF e){ac l3=hN(((c[e-1]+h)<<30)/b^((2*h+z)<<30)/b);bP(e>1&&d[e-2]>l3)g(e-2);d[e-1]=l3;}h+=z;}bP(e>1)g(e-2-(e>2&&c[e-2]-c[e-3]<b-c[e-1]HN D P mv(EZ!gh(Hy GI^~GI<<63;ai b=Gw+0.0;memcpy(&a.R,&b,8);o GI^(t(GI)>>63|1ULL<<63 Fa N C7(j5&a){m*b=a.bL,*c=a.dI,d=*b;t e=If,f=0;P g=a2(d)?1:gh(d)?3:Jx G(d)?15:127,h=0;p(e<200||(g!=3&&!oX(d)))GH J7 i=0,j=mv(d);i<P(e)EU{p((H6.R^d.R)&g||(g==3&&__builtin_isnan(cd(H6))))GH;P k=mv(H6);h|=k^j,f+=k<j,j=k JF f<e/16)GH Hm l=e<4096?8:11;h;){at pB=__builtin_ctzll(h),bK=(1<<l)-1,kw[2049];memset(kw,0,bK*4+8);En<e EU kw[(mv(H6)>>pB&bK)+1]++;E1<bK EU kw[i+1]+=kw[i];En<e EU a.gb(c+kw[mv(H6)>>pB&bK]++,b+i);m*pC=c;c=b,b=pC,h&=~(P(bK)<<pB);}a.gb(a.bL,b,e FI az;}
E V C8(T*Ei,N c){T d=*a;t e=JB;m f[64],*g=e<=16?f:IH(e*(b ES?8:32));j5 h{d.ab,g,0,0};aC j=[&]{p(c)h.iM(h.bL,h.v EH h.e9)e8(d.ab,h.bL+h.e9,e);*a=d;};*a={{d.C}};dq{p(!b ES){En<e EU g[e+i]=cG(b,{g[3*e+i]=d.ab[i]});h.bL=g+e,h.e9=2*e;}h.v=e;p(c)h.iM(h.bL,e EH e>1&&!C7(h))C6(h EH a F3 EV "list modified during sort");E9{j();gP;}j();}T*pC(m Ei,FE){T*d=gj(a FI C8(d,b,aM(c)),d E0 aW*pD(ac Fj ka[a]=ka[a]?:pg(dn,a,a?"w":"r");}aW*C9(){o pD(0);}aW*Da(){o pD(1);}aW*Db(){o pD(2)ET V wh(H8 FP Km.v-a->lL>=8192)fd(a Fa t wi(H8,af*ap){bw&b=Km;F5=Ig;p(HJ!='w')pi(a EH a->iN)b.W(a->iN(a,ap));Fo!oG(b,ap)&&a->ej!=2)Ig=c,ah(oC,"surrogates not allowed" EH a->iO&&kq(ap,'\n'))fd(a);wh(a FI F9;}V Dc(EZ FK,dn))fd(F<aW>(a)Fa V pE(m Ei){aW*c=F<aW>(a EH!FK,dn)){I d=as(a,n4);d({gW(b)Ew Fo HL&&c->ek=='w'&&!c->iN){gV(c->hE,b);wh(c);}aI{wi(c,gW(FZ;}}
E V pF(b4 Ei,m end,FE,N d FP c ES&&(c=iV)ES)o;b=b ES?IE ' '):GJ(b Gy;end=end ES?IE '\n'):GJ(end Gy;En<If EU{p(i)pE(c,b);pE(c,Jv);}pE(c,end EH d)as(c,lo)({Ew af*wj(aW*Fc){o vB(a,pj(Fl,HK EE Dd(Eu a;}m De(FQ){HO=FK,dn)?wj(F<aW>(a),-1):as(a,n0)({}EH!hQ(FZ by(&ge)Fm;}t wk(U*Fj Ex;}m wl(U*Fj fb(zT,[=,n=0ULL Kc{o n<P(Ex)?oK(a,HQ):(n=-1,aq);Ew m wm(U*Ei FP fI(a)?!Hp Gy:!eo(FZ o cb;U*c=F<U>(b);Jr=Ex+Gj,e=2*Hf,f=Ex<<e;p(d<=64||c->bB>Hf||Gi==hG)o bw().W(a).W(c).ap(Gi);t*g=(t*)Jb;N h=a->tN&&g[-2]==f;p(!h||g[-1]<d<<e){t j=(d<<e)+h*f/2;g=(t*)memcpy((t*)b6(j+16,az)+2,g,f);g[-1]=j;}g[-2]=d<<e;p(!e)memcpy((aw*)g+f,c->aG,c->v);aI En<Gj EU((jU*)g)[Ex+i]=(*c)[i];U*k=oH(Gi,g,d,e);k->tN=az;o k;}E U*Df(U*a,GZ FP z<1||!Ex)o gZ(a,0,0 EH z==1)o gZ(a,0,Ex EH cR(z)*Ex>>63 H3 "repeated string is too long");U*b=uB(Gi,Ex*z,Hf);F5=Ex<<2*Hf,d=c*z;aw*e=Id)memcpy((V*)b->aG,a->aG,c);y(;c<d;c*=2)memcpy(e+c,e,c<d-c?c:d-c)Fm;}
m mw(U*a,m z){o vY(z)?Df(a,bt(z)):cb;}E af*go(e1 a){bw b;y(FE:a)b.W(F<U>(c))Fm.Kq;}U*kx(U*Ei){T*c=Hp IW?Fd(b):ED;p(!b.G(c))hR(c,b);Jr=0;y(Js:bC(c))d+=(G(e,*Gi)?F<U>(e):mh(a,e))->v;bw f;f.fA(d+Gj*Ex,Im;En<Gj EU{p(i&&Ex)f.W(a);p(U*g=F<U>(c Fr);g->v==1)f.W((*g)[0]);aI f.W(g);}o f.ap(Gi)Is*Dg(Eu FK Gy?Fq(a):fe(a Fa af*dC(FQ){HO=G3&&F EX I3?F4,yY,{aE("")}):aq;o Fp?GJ(b Gy:gW(a)ET V Dh(bw&IK{a.W(fa(b>>16?"\\U%08x":b>>8?"\\u%04x":"\\x%02x",b))ET N wn(aj jU*IK{N c=ay;y(;*a&&b>=*a;a++)c=!c;GP;}EF Di(at a){gU(dp(fa("the class of U+%04X",Ij)E0 N Dj(at a){aj jU*b=U" \x7F\xA1\xAD\xAE\x378\x384\x38B\x38C\x38D\x38E\x3A2\x3A3\x530\x2010\x2028\x2030\x205F\x2190\x2427" U"\x2460\x2B74\x3001\x3040\x3041\x3097\x3099\x3100\x4E00\xA000\xAC00\xD7A4\xFE00\xFE10\xFF01\xFFA0" U"\xFFFD\xFFFE\x1F300\x1F6D8\x1F900\x1FA54";p(wn Hc)IJ;p(a>255&&!wn(U"\x2000\x2030\x3000\x3001\xD800\xF900\xFEFF\xFF01",Ij Di(a FI ay;}
ar af*Dk(U*a,N b){bw c;at d=kq(a,'\'')&&!kq(a,'"')?'"':'\'';c.W(fI(a)?"":"b").W(d);En<Ex EU{at e=HV;p(e==d||e=='\\')c.W('\\').W(e);Fo e=='\t'||e=='\n'||e=='\r')c.W('\\').W("tn  r"[e-'\t']);Fo(e<128||b)&&Dj(e))c.W(e);aI Dh(c,e);}GP.W(d).Kq Is*wo(U*Fj Dk(a,fI(Ij E0 V Dl(EZ a ES)by(&lQ EH IO,bs))by(oR(&lQ,gN(cy(Ij,ED));lW(lQ,a)E0 m Dm(){
#ifdef __APPLE__
jW aw**environ asm("_environ");
#endif
p(ad(iW))o iW;gM(&iW),iW=cG(&b0,{});y Id*a=environ;*a;a++)p Id bD=strchr(*a,'='))bE(iW,kb(*a,bD-*a),lU(bD+1));o iW E0 N wp(){
#ifdef __AVX2__
IJ;
#endif
#ifdef __x86_64__
#ifdef __linux__
#ifndef __clang__
o __builtin_cpu_supports("avx2");
#endif
#endif
#endif
GH E0 af*Dn(H*){o wp()?aE("avx2"):aE("portable");}D dd*pG(GZ){dd*a=iZ<dd>(hK,z*32 FI Go=z,a ET t wq(t R){o R>512?(R+255)/256:2 E0 V wr(b8*a,GZ,HO){ct c(c9(FZ;En<z*4 EU((P*)a)[i]=Kn]E0 dd*ws(FQ,GZ){dd*b=pG(z FI wr(b->gK,z,a),b E0 cZ*wt(FQ){cZ*b=eG<cZ>(cI)Fm->gL=ws(a,wq(fL(c9(Ij)),b;}EF Do(){EC "expected a board that this back end has packed");}D b8*h0(FQ,GZ FP!iX(a,hK)||F<dd>EX z!=z)Do(FI F<dd>EX gK;}m wu(cZ*Ei){o ws(b,Jc->z);}bO Dp(cZ*Ei){GZ=Jc->z;cY*c=gQ(z*4+1 FI memcpy(c->dm,h0(b,z),z*32),gR(c)FY pH(cZ*Ei,F5){P z=Jc->z,*d=(P*)h0(b,z FI P(c)<z*256&&d[c>>6]>>(c&63)&1;FX>D V mx(b8*a,b8*b,GZ){hF(z)Jv=H6;FX>EJ my(b8*a,GZ){dd*b=pG(z FI mx<bq>(b->gK,a,z),b ET m Dq(cZ*Ei,F5 FP!pH(a,Jc,c))ah(hH,"index %lld is no cell of the grid",c);GZ=Jc->z;b8*d=h0(b,z);Js=z==2?my<2>(d,2):my<0>(d,z FI((P*)F<dd>(e)->gK)[c>>6]^=1ULL<<(c&63),e;}
m Dr(dd*Ei,t aB FP!Hp,hK)||(HS Ix;dd*c=F<dd>(b FI(Go==c->z&&!memcmp(a->gK,c->gK,a->z*32))G2);}t Ds(dd*a){Ke=0;En<Go*4 EU b=(b^b>>32^((P*)a->gK)[i])Fs Fm>>3 E0 V wv(eC*a,fE*b,FE){aC[bD,JA d,e,z,dZ,f]=cJ<7>(c).n;aC g=[=](m h){o hW(a,bt(h HN;t i=-bt(z),j=a->iP*256;p(i<-j||i>=j)i=-j;P k=(*Fq(bD))[0],R=i&63;*b={b8{}+R,b8{}+(63-R),k=='&'?t(ug):k=='^'?uh:k=='+'?ui:i>>6&3,g(target),g(d)+(i>>8),g(e)+(i>>8),g(dZ),g(f)}E0 eC*ww(dd*Ei){aC[R,Ik,e,f]=cJ<5>(b).n;eC*g=(eC*)b6(bv(eC));t h=g->iP=wq(bt(R)>Go*256?bt(R):Go*256),n=0;P i=P(b6((hQ(c)*2+1)*h*32+64,HK);g->z=Go,g->cl=(b8*)((i+63)&-64)+h;g->f8=hW(g,bt(f));y(m j:aA(c))wr(hW(g,HQ),h,j);fE*k=g->ow=(fE*)b6((hQ(d)+hQ(e)+1)*bv(fE));y(m j:aA(d))wv(g,k++,j);g->lN=k;y(m j:aA(e))wv(g,k++,j FI g->end=k,g;}bn<ac a>D V pI(b8&b,aj b8&c,aj b8&d){
#ifdef __clang__
b=__builtin_shufflevector(Ik,a,a+1,a+2,a+3);
#else
b=__builtin_shuffle(Ik,b8{a,a+1,a+2,a+3});
#endif
}D N wx(aj b8&Fj a[0]|a[1]|a[2]|a[3];FX,ac a>D V mz(fE b,F5){b8 d=*b.ex&*b.bK,e,f;hF(c){b8 g=b.ex[i+1]&b.bK[i+1];pI<a>(e,d,g),pI<a+1>(f,d,g);e=e>>b.zG|(f+f)<<b.aL;b.Gk=b.dV[i]|(e&b.dZ[i]),d=g;}Hb Dt(P*JA P*a,P*b,F5){ew d=0;En<c EU Gk=d=(d>>64)+Jv+H6;FX>D V Du(fE Fc){b8 c{},d,e{};hF(b){b8 f=a.ex[i]+a.bK[i],g=b8(f<a.ex[i]);pI<3>(d,c,g);a.Gk=f-d,e|=b8(f==d)&d,c=g JF!aJ(!wx(e)))Dt((P*)a.JA(P*)a.ex,(P*)a.bK,b*4);FX>D V wy(fE*aQ,fE HG,t a){y(;aQ!=end;aQ++){fE&b=*aQ;p(aJ(b.ed<ug)FP b.ed&2)b.ed&1?mz<bq,3>Hc:mz<bq,2>Hc;aI b.ed&1?mz<bq,1>Hc:mz<bq,0>Hc;}Fo aJ(b.ed<uh))hF(a)b.Gk=b.dV[i]|(b.ex[i]&b.bK[i]);Fo b.ed<ui)hF(a)b.Gk=b.ex[i]^b.bK[i];aI Du<bq>Hc;}FX>EJ Dv(eC*Kk){GZ=bq?bq:Go Hm n=0;n<Ig;HQ)mx<bq>(hW(a,n),h0(b[n],z),z);wy<bq>(a->ow,a->lN,a->iP FI my<bq>(a->f8,z);FX>EJ Dw(eC*Kk){GZ=bq?bq:Go,aX=bt(eL(b[3],bb(a->ov)));b8*c=h0(b[0],z),*d=h0(b[1],z),*e=h0(b[2],z)Ib f=0;f<=aX;f++){b8 g{};hF(z)g|=d[i]&e[i];p(wx(g)){dd*h=pG(z);hF(z)h->gK[i]=d[i]&e[i];bU*j=eG<bU>(bs,16 FI j->v=2,j F3[0]=bb(f),j F3[1]=h,j JF f==aX)dA;p(!b[4]ES)bE(b[4],bb(f),my<bq>(d,z));p(!f)mx<bq>(Hg,c,z);mx<bq>(hW(a,1),d,z);wy<bq>(f?a->lN:a->ow,f?FR:a->lN,a->iP);d=a->f8;}o B;}
bn<ac bq>EJ wz(O*f,J a){eC*b=(eC*)f->dy Fm->ov?Dw<bq>Hc:Dv<bq>Hc;FX>ou m wA(O*f,J Fj wz<bq>(f,a EE Dx(O*f,J Fj wz<0>(f,a)E0 m wB(eC*a,EN b,Hw,e1 d){aC e=!wp()?Dx:a->iP==2?wA<2>:wA<0>;o w(Jw,eh,e,JM)E0 m wC(cZ*Ei,F5){o wB(ww(Jc,b),JQ c,{Ew ar m wD(cZ*Ei,F5){eC*d=ww(Jc,b);d->ov=c;o wB(d,"search terrain start goal limit trail",5,{B Ew D gc Dy(m Ei)FF?gc(cR(Ga)*HA),aq):gc(0,va(Es);}D gc Dz(gc a,gc b FP aJ(!ad(a.dV)&&!ad(b.dV)))o{a.em+b.em,aq};o{0,o8(a.ox(),b.ox())};Hr DA(cR Fc){F5=a%b;GP+(c>>63&b);}EJ DB(gc Ei FP!aJ(!ad(a.dV)&&a2(b)&&t(b.R)>0))o vP(a.ox(),b EH aJ(P(a.em>>64)==0))o bb(P(a.em)%HA)FI bb(t(a.em)==a.em?vQ(a.em,aS(FZ:DA(a.em,aS(FZ EE pJ,pK,pL,pM,pN;
V DC(){uJ({&pJ,&pK,&pL,&pM,&pN});S(a5,s9,w("append",2,129 Ed(aO(X<T>Ej IW Ey),B Ef(a5,Gz E8 Ed(BX(X<T>Ej IW Ey),B E4 aq FJ(a5 Fh Ed l8 Ej Ef(a5,FD E8 Ed pl Ej Ey Ef(a5 IP Ed(BZ(X<T>Ej IW Ey,a[2]),B Ef(a5,nW,w("insert",3,108 Ed(vE(X<T>Ej IW,bt(a[H0,a[2]),B Ef(a5 EW Ed pn Ej Ey Ef(a5,GD,114 Ed ma Ej Ey,He]E4 0,aq FJ(a5,Hq E8 Ed vF Ej Ey Ef(a5,lr,w("remove",2,106 Ed(vG(X<T>Ej IW Ey),B Ef(a5,G6 E8 Ed vH Ej Ey Ef(a5,c4,w("__iadd__" E8 Ed B1(X<T>Ej IW Ey Ef(a5,G7 E8 Ed ko Ej Ey Ef(a5,GM E8 Ed ko Ej Ey Ef(a5,sB,w("__imul__" E8 Ed B2(X<T>Ej IW Ey Ef(a5 EO Ed vI Ej Ef(a5 Er Ed vJ Ej Ef(a5,Iq "list",1,eh Ed gj Ej E4 aq FJ(co,GC,gI,eh Ed GR,uG(X<H>Ej,cp)HT Ef(co,Gz,gI,1 Ed GR,(Ah Ej HT),B Ef(co Er Ed Ak Ej Ef(co,sC,w("__init_subclass__",1,of Ed(Bn Ej),B Ef(co EY Ed u2 Ej Ef(co J0 Ed Dg Ej Ef(bs EY Ed u0 Ej Ef(bs,GC,2,eh Ed BY(X<H>Ej,cp)Ey E4 aq FJ(bs Fh Ed l8 Ej Ef(bs,FD E8 Ed pl Ej Ey Ef(bs EW Ed pn Ej Ey Ef(bs,GD,115 Ed ma Ej Ey,He]E4 0,aq FJ(bs,Hq E8 Ed vF Ej Ey Ef(bs,G6 E8 Ed vH Ej Ey Ef(bs,G7 E8 Ed ko Ej Ey Ef(bs,GM E8 Ed ko Ej Ey Ef(bs EO Ed vI Ej Ef(bs Er Ed vJ Ej Ef(bs,Iq "tuple",1,eh Ed l6 Ej E4 aq FJ(au EW Ed vZ(F7 Ej Gy Ey Ef(au,GD,116 Ed mi(F7 Ej Gy Ey,He]E4 B,B FJ(au,Hq,4,1 Ed pw(F7 Ej Gy Ey,He]E4 B,B FJ(au Ha,121 Ed mj(F7 Ej Gy Ey,FW)E4 B,GW FJ(au JE,123 Ed mk(F7 Ej Gy Ey Ef(au,n3,w("strip",2,112 Ed ml(F7 Ej Gy Ey E4 B FJ(au,nY,w("lstrip",2,119 Ed mm(F7 Ej Gy Ey E4 B FJ(au,FD E8 Ed ps(F7 Ej Gy Ey Ef(au Fh Ed wk(F7 Ej Gy Ef(au EO Ed wl(F7 Ej Gy Ef(au,G6 E8 Ed wm(F7 Ej Gy Ey Ef(au,G7 E8 Ed mw(F7 Ej Gy Ey Ef(au,GM E8 Ed mw(F7 Ej Gy Ey Ef(au EY Ed oT(F7 Ej Gy Ef(au,nX,w("join" E8 Ed kx(F7 Ej Gy Ey Ef(au Er Ed wo(F7 Ej Gy Ef(au,Iq "str object encoding errors",3,eh Ed Bx Ej Ey,a[2]E4 aE(""),aq,aq FJ(bg,nT,w("decode self encoding errors",3,111 Ed vx(F7 Ej,bg),GJ(a[1]Gy,GJ(a[2]Gy E4 aE("utf-8"),aE("strict")FJ(bg EW Ed vZ(F7 Ej,bg)Ey Ef(bg,GD,117 Ed mi(F7 Ej,bg)Ey,He]E4 B,B FJ(bg,Hq,4,1 Ed pw(F7 Ej,bg)Ey,He]E4 B,B FJ(bg Ha,122 Ed mj(F7 Ej,bg)Ey,FW)E4 B,GW FJ(bg JE,124 Ed mk(F7 Ej,bg)Ey Ef(bg,n3,w("strip",2,113 Ed ml(F7 Ej,bg)Ey E4 B FJ(bg,nY,w("lstrip",2,120 Ed mm(F7 Ej,bg)Ey E4 B FJ(bg,FD E8 Ed ps(F7 Ej,bg)Ey Ef(bg Fh Ed wk(F7 Ej,bg)Ef(bg EO Ed wl(F7 Ej,bg)Ef(bg,G6 E8 Ed wm(F7 Ej,bg)Ey Ef(bg,G7 E8 Ed mw(F7 Ej,bg)Ey Ef(bg,GM E8 Ed mw(F7 Ej,bg)Ey Ef(bg EY Ed oT(F7 Ej,bg)Ef(bg,nX,w("join" E8 Ed kx(F7 Ej,bg)Ey Ef(bg Er Ed wo(F7 Ej,bg)Ef(cp GL Ed Ai(X<H>Ej,cp)Ef(cp Er Ed Aj(X<H>Ej,cp)Ef(uj Er Ed Al Ej Ef(uk Er Ed Am Ej Ef(en,tb,w("bit_length",1,105 Ed fL Ej Ef(en Er Ed pp Ej Ef(en,Iq "int x / base",2,eh Ed ks Ej Ey E4 0,aq FJ(ul Er Ed pp Ej Ef(iQ Er Ed pp Ej Ef(fF GL Ed uE(X<O>Ej,fF)Ef(fG GL Ed An(X<dX>Ej,fG)Ef(fG Fg Ed Ao(X<dX>Ej,fG)Ey,FW)Ef(fG EY Ed Ap(X<dX>Ej,fG)Ef(eD,GC,gI,eh Ed GR,lV(X<H>Ej,cp)HT Ef(eD,bS,w("__init__ self *args",iF,1 Ed(AC(X<dz>Ej,eD),cy(a[H0),B Ef(eD J0 Ed AS(X<dz>Ej,eD)Ef(eD Er Ed AT(X<dz>Ej,eD)Ef(dN EO Ed A1 Ej Ef(dN JD Ed A3 Ej Ef(b0 EO Ed Bp(JT>Ej,b0)Ef(b0 IP Ed(gS(JT>Ej,b0)Ey,a[2]),B Ef(b0,FD E8 Ed pc(JT>Ej,b0)Ey Ef(b0 EW Ed vp(JT>Ej,b0)Ey Ef(b0 Fh Ed Bq(JT>Ej,b0)Ef(b0,Gz,gI,1 Ed GR,(pd(JT>Ej,b0)HT),B Ef(b0,eX,w("__ior__" E8 Ed vs(JT>Ej,b0)Ey Ef(b0,jz,w("__or__" E8 Ed vt Ej Ey Ef(b0,nw,w("__ror__" E8 Ed Bs Ej Ey Ef(b0 Fg Ed Bt(JT>Ej,b0)Ey,FW)Ef(b0 Er Ed Bu(JT>Ej,b0)Ef(b0,Iq "dict",gI,eh Ed m(vr(a)Ef(eF,nZ,w("read" E8 Ed BK(Jg>Ej,eF)Ey E4 GW FJ(eF,n4,w("write" E8 Ed BM(Jg>Ej,eF)Ey Ef(eF,lo,w("flush",1,1 Ed(BN(Jg>Ej,eF)),B Ef(hJ,nt,w("__enter__",1,1 Ed BO Ej Ef(hJ,la,w("__exit__",gI,1 Ed GR,(BP Ej HT),B Ef(hJ,lo,w("flush",1,1 Ed(Dc Ej),B Ef(hJ EO Ed Dd Ej Ef(hJ JD Ed De Ej Ef(d0,GC,gI,eh Ed GR,vU(X<H>Ej,cp)HT Ef(d0,lu,w("seed",2,126 Ed(pt(X<dY>Ej,d0)Ey),B E4 B FJ(d0,jM,w("random",1,110 Ed vV(X<dY>Ej,d0)Ef(d0,jL,w("getrandbits",2,109 Ed vW(X<dY>Ej,d0),bt(a[H0 Ef(d0,Iq "Random",1,eh Ed CB Ej E4 B FJ(cA,ly,w("union self *others",iF,118 Ed py(GK>Ej,cA),cy(a[H0 Ef(cA,jz,w("__or__" E8 Ed CJ(GK>Ej,cA)Ey Ef(cA,k8,w("__and__" E8 Ed CN(GK>Ej,cA)Ey Ef(cA,sJ,w("__sub__" E8 Ed CQ(GK>Ej,cA)Ey Ef(cA,lc,w("__xor__" E8 Ed CT(GK>Ej,cA)Ey Ef(cA Fh Ed CX(GK>Ej,cA)Ef(cA EO Ed CY(GK>Ej,cA)Ef(cA Er Ed CZ(GK>Ej,cA)Ef(cA Fg Ed wf(GK>Ej,cA)Ey,FW)Ef(cq,eX,w("__ior__" E8 Ed CK(GK>Ej,cq)Ey Ef(cq,im,w("__iand__" E8 Ed CO(GK>Ej,cq)Ey Ef(cq,lb,w("__isub__" E8 Ed CR(GK>Ej,cq)Ey Ef(cq,in,w("__ixor__" E8 Ed CU(GK>Ej,cq)Ey Ef(cq,nP,w("add" E8 Ed(px(GK>Ej,cq)Ey),B Ef(cq,Gz E8 Ed(wa(GK>Ej,cq)Ey),B E4 aq FJ(cq EW Ed CW(GK>Ej,cq)Ey Ef(cq,lr,w("remove",2,107 Ed(wd(GK>Ej,cq)Ey),B Ef(cq,Iq "set",1,eh Ed wb Ej E4 aq FJ(d1,ho,w("start",1,hv Ed C0(X<dc>Ej,d1)Ef(d1 Fg Ed C1(X<dc>Ej,d1)Ey,FW)Ef(d1 Er Ed C2(X<dc>Ej,d1)Ef(d1 EY Ed C3(X<dc>Ej,d1)Ef(dn,tc,w("buffer",1,hv Ed BH(Jg>Ej,dn)Ef(dn,nZ,w("read" E8 Ed BJ(Jg>Ej,dn)Ey E4 GW FJ(dn,n4,w("write" E8 Ed wi(Jg>Ej,dn),GJ(a[1]Gy Ef(hK Fg Ed Dr(X<dd>Ej,hK)Ey,FW)Ef(hK EY Ed Ds(X<dd>Ej,hK)Ef(cI,gE,w("target",1,of Ed Dn(X<H>Ej,cp)Ef(cI,lq,w("pack",2,125 Ed wu(Jh>Ej,cI)Ey Ef(cI,jP,w("unpack self packed" E8 Ed Dp(Jh>Ej,cI)Ey Ef(cI,f1,w("holds self packed index",3,104 Ed pH(Jh>Ej,cI)Ey,FW)Ef(cI,ix,w("toggle self packed index",3,1 Ed Dq(Jh>Ej,cI)Ey,FW)Ef(cI,th,w(JQ 3,127 Ed wC(Jh>Ej,cI)Ey,FW)Ef(cI,tx,w("search",3,128 Ed wD(Jh>Ej,cI)Ey,FW)Ef(cI,Iq "VectorUnit",1,eh Ed wt Ej);}));gM(&oE),oE=C9();gM(&iV),iV=Da();gM(&lR),lR=Db();S(oD HF Ed(Bb(X<cX>Ej,oD)),B Ef(eF HF Ed(ph(Jg>Ej,eF)),B Ef(eF,n0,w("readline" E8 Ed BL(Jg>Ej,eF)Ey E4 GW FJ(dn HF Ed(ph(Jg>Ej,dn)),B Ef(dn,n0,w("readline" E8 Ed wj(Jg>Ej,dn),bt(a[H0 E4 GW}));pJ=GB{aE("words"),aE("negative")});pK=GB{4,16,7,3,1});pL=Dm();pM=Bl();pN=GB{Ew
ao pO J6 ja J6 pP J6 pQ J6 pR J6 du J6 jb J6 jc J6 jd J6 je J6 pS J6 jf J6 gp J6 pT;Fz DD=0;Fz wE=4;Fz DE=8;Iv pU=0.5;Iv pV=0.23;Fz Eb=B;Fz pW=1;Fz mA=GW;Fz DF=4;Fz DG=2;Fz wF=12;Iv DH=0.3;Iv DI=1.85;Fz mB=7;Fz wG=8;Fz DJ=30;Fz DK=12;Fz DL=20;Fz DM=15;Iv DN=1.5;Iv DO=0.9;Iv DP=0.25;Fz DQ=50;Fz DR=256;Iv DS=0.0005;Fz DT=12;Fz DU=4096;Fz DV=100;Fz DW=1;Fz wH=32749;ai wI;T*ky,*mC,*mD,*kz,*pX;m pY,pZ,p0,p1,wJ,p2=aq,p3,mE,fh,p4,p5,p6,p7,p8,mF,p9,mG,kA,qa,qb=aq,g1,mH,mI,kB,mJ,eO;
ao pO:cX GT,er;Kr;E7 ja{m h1,jg;E7 pP:cX GT,an,g2;Kr;E7 pQ:cX GT,a3;Kr;E7 pR:cX GT,fi;Kr;E7 du{m bA;E7 jb{m h2,h3;E7 jc{II,kC;du*aL;E7 jd{II,kC;du*aL;E7 je{m r;E7 pS:cX GT,eP;je*aL;Kr;E7 jf{m dv;E7 gp{a1*mK;E7 pT:cX GT,fN;gp*aL;Kr;};m wK();m wL();m wM();m dD(m dv);m wN(Eh aT,H4;m wO(Eh aT,m a3,m eQ);m wP(Eh aT,m bF,m eQ);m wQ(Eh a3,m bF,II,m qc,m fO);m wR(Eh E2,m cE);m wS(Eh es,m E2,m cO);m wT(Eh Jk E2);m wU(Eh Jk E2,m g3);m wV(Eh gq,m E2);
m wW(Eh ak);m wX(Eh FN;m wY(Eh FN;m wZ(Eh FN;m w0(Eh FN;m w1();m w2(m h4,m cr Gt;m w3(Eh Jj;T*w4(Eh Jl w5(Eh Jl qd(Eh a4,m ch);m qe(Eh bh,m bF);m qf(Eh bF,m gr);m qg(Eh E2);m qh(Eh E2);m qi(Eh E2);m qj(Eh h5);m qk(Eh Jk a4);m ql(Eh Jk E2);m qm(Eh Jk E2,H4;m qn(Eh bo);m w6(m bG Gt;m w7(m jh);m w8();m w9(Kf;m xa();af*xb(m dg);m xc(Eh Jj;
m qo(Eh Jl qp(Eh Jm;m fj(m bo,m xd);m xe(m Q);m xf(m h1,m jg);m xg(GA,m DX);m mM();ai xi(ja*F6 xj);I6);m xl(m Q);ai mO();N qq(Eh eR);m qr(Eh aK,m ch);m qs(HP;m xm(HP;m qt(Eh ak);m xn(Eh FN;m xo(af*fk,m xp);m xq(m Q);m qu(Eh d5,m xr);m qv(Eh ch);ai xs();m xt(m Q);m qw(Eh xu,I5;m qy(Eh fP,Jt;m qz(Eh cP,m d5);m qA(Eh mP,m kF);m xw(Eh bA);m xx(Eh kD);m xy(Eh Jm;
m xz(m jj,Kf;m qB(Eh bA);m Kw);m qC(Eh fl,Iy;m qD(Eh dw);m qE(Eh cr,Iy;m qF(Eh bG);af*xD(HP;m xE(du*F6 aK,m xF,m bI);m xG(m gt,m kG);m qG(Eh xH);m qH(Eh Jl qI(Eh Jl qJ(Eh Hk;m qK(Eh h2);m qL(Eh Jl qM(Eh Hk;m qN(Eh h2);m qO(Eh xI,m fQ);m qP(Eh bI);m qQ(Eh Jo;m qR(Eh b3);m qS(Eh bh,m kH,m fl);m qT(Eh er,m xJ,m xK);m qU(Eh a4);m qV(Eh xL,m xM);m qW(Eh xN,m bh);m qX(Eh Kx);
m qY(Eh Kx,m ci);m qZ(Eh a3);m q0(Eh a3,m Jo;m xO(du*F6 aT);m xP(du*F6 aT);m xQ(du*F6 aK,II,m a6,Iy;T*xR(Kf;m xS(jc*F6 a6);m xT(jd*F6 b2);m q1(Eh xU,m DY);m q2(Eh h3,m Hk;m q3(Eh dx);m q4(Eh bA,II);m q5(Eh a6);m xV(jb*F6 xW,m Jl xX(je*F6 Q);m kI(Eh dx,I7;m x1(Eh dh);m x2(Eh dh);m x3(Eh dh);m x4(HP;m x5(Eh dF);m x6(Eh dF);m x7(Eh dh);m x8(HP;N x9(Eh bI);m q6(Eh dh);m q7(HP;m q8(HP;m q9(Eh a6,Iy;
m ra(Eh ya);m rb(Eh a6);m yb(m dv);T*rc(II,m eS,m ci);m rd(FG;m yc(FG;m re(Eh aZ);m rf(Eh aZ);m rg(Eh b2);m mQ(FG;m mR(FG;T*rh(T*h7);m mS(Eh aZ,m g7);m mT(Eh G4;m yd(gp*F6 Q);m ye(gp*F6 kK);m yf(jf*F6 yg,m Q);m ri(Eh G4;EJ mU(I q,ag<4> u){GX{Eg]Eq[2]Eq[3]Ew
#define mU(L,...) ({I q=as(L,nI);mU(q,{__VA_ARGS__});})
EJ h8(I q,ag<2> u){GX{Eg]Ew
#define h8(L,...) ({I q=as(L,nQ);h8(q,{__VA_ARGS__});})
EJ rj(I q,ag<2> u){Ek 67)o qe EP,Eg]Ee Eq[1]Ew
#define rj(L,...) ({I q=as(L,sU);rj(q,{__VA_ARGS__});})
EJ rk(I q,ag<5> u){GX{Eg]Eq[2]Eq[3]Eq[4]Ew
#define rk(L,...) ({I q=as(L,lj);rk(q,{__VA_ARGS__});})
EJ kL(I q,ag<1> u){Ek 62)o qU EP Eq[0]Ee Ew
#define kL(L,...) ({I q=as(L,tu);kL(q,{__VA_ARGS__});})
EJ rl(I q,ag<5> u){GX{Eg]Eq[2]Eq[3]Eq[4]Ew
#define rl(L,...) ({I q=as(L,nJ);rl(q,{__VA_ARGS__});})
EJ rm(I q,ag<3> u){GX{Eg]Eq[2]Ew
#define rm(L,...) ({I q=as(L,sK);rm(q,{__VA_ARGS__});})
EJ rn(I q,ag<2> u){Ek 69)o qf EP,Eg]Ee Eq[1]Ew
#define rn(L,...) ({I q=as(L,sW);rn(q,{__VA_ARGS__});})
EJ ro(I q,ag<5> u){GX{Eg]Eq[2]Eq[3]Eq[4]Ew
#define ro(L,...) ({I q=as(L,s7);ro(q,{__VA_ARGS__});})
EJ kM(I q,ag<2> u){Ek 64)o qd EP,Eg]Ee Eq[1]Ew
#define kM(L,...) ({I q=as(L,ta);kM(q,{__VA_ARGS__});})
EJ mV(I q,ag<3> u){Ek 61)o qT EP,Eg]Eq[2]Ee Eq[1]Eq[2]Ew
#define mV(L,...) ({I q=as(L,ts);mV(q,{__VA_ARGS__});})
EJ rp(I q,ag<4> u){GX{Eg]Eq[2]Eq[3]Ew
#define rp(L,...) ({I q=as(L,nN);rp(q,{__VA_ARGS__});})
EJ eT(I q,ag<2> u){Ek 104)o pH(Jh>EP,cI)Eq[0]IG[H0);Ek 19)o qp EP,Eg]Ee Eq[1]Ew
#define eT(L,...) ({I q=as(L,f1);eT(q,{__VA_ARGS__});})
EJ rq(I q,ag<2> u){Ek 82)o qg EP,Eg]Ee Eq[1]Ew
#define rq(L,...) ({I q=as(L,sX);rq(q,{__VA_ARGS__});})
EJ rr(I q,ag<2> u){Ek 84)o qi EP,Eg]Ee Eq[1]Ew
#define rr(L,...) ({I q=as(L,s6);rr(q,{__VA_ARGS__});})
EJ mW(I q,ag<2> u){Ek 83)o qh EP,Eg]Ee Eq[1]Ew
#define mW(L,...) ({I q=as(L,sZ);mW(q,{__VA_ARGS__});})
EJ mX(I q,ag<2> u){Ek 87)o qk EP,Eg]Ee Eq[1]Ew
#define mX(L,...) ({I q=as(L,s5);mX(q,{__VA_ARGS__});})
EJ rs(I q,ag<4> u){GX{Eg]Eq[2]Eq[3]Ew
#define rs(L,...) ({I q=as(L,s1);rs(q,{__VA_ARGS__});})
EJ eU(I q,ag<0> u){Ek 105)o fL EP)EL,{Ew
#define eU(L,...) ({I q=as(L,tb);eU(q,{__VA_ARGS__});})
EJ g8(I q,ag<4> u){GX{Eg]Eq[2]Eq[3]Ew
#define g8(L,...) ({I q=as(L,sP);g8(q,{__VA_ARGS__});})
EJ rt(I q,ag<3> u){GX{Eg]Eq[2]Ew
#define rt(L,...) ({I q=as(L,sO);rt(q,{__VA_ARGS__});})
EJ ru(I q,ag<1> u){Ek 57)o qP EP Eq[0]Ee Ew
#define ru(L,...) ({I q=as(L,tf);ru(q,{__VA_ARGS__});})
EJ mY(I q,ag<1> u){Ek 106)o(vG(X<T>EP IW Eq I2,B);Ek 107)o(wd(GK>EP,cq)Eq I2,B);Ek 59)o qR EP Eq[0]Ee Ew
#define mY(L,...) ({I q=as(L,lr);mY(q,{__VA_ARGS__});})
EJ mZ(I q,ag<2> u){Ek 108)o(vE(X<T>EP IW IG I2 Eq[H0,B);Ek 58)o qQ EP,Eg]Ee Eq[1]Ew
#define mZ(L,...) ({I q=as(L,nW);mZ(q,{__VA_ARGS__});})
EJ rv(I q,ag<5> u){Ek 91)o qm EP,Eg]Eq[2]Eq[3]Eq[4]Ee Eq[1]Eq[2]Eq[3]Eq[4]Ew
#define rv(L,...) ({I q=as(L,s0);rv(q,{__VA_ARGS__});})
EJ m0(I q,ag<3> u){GX{Eg]Eq[2]Ew
#define m0(L,...) ({I q=as(L,sY);m0(q,{__VA_ARGS__});})
EJ m1(I q,ag<3> u){Ek 88)o ql EP,Eg]Eq[2]Ee Eq[1]Eq[2]Ew
#define m1(L,...) ({I q=as(L,sN);m1(q,{__VA_ARGS__});})
EJ kN(I q,ag<1> u){GX{u.n[0]Ew
#define kN(L,...) ({I q=as(L,s3);kN(q,{__VA_ARGS__});})
EJ jk(I q,ag<3> u){Ek 76)o q0 EP,Eg]Eq[2]Ee Eq[1]Eq[2]Ew
#define jk(L,...) ({I q=as(L,ty);jk(q,{__VA_ARGS__});})
EJ kO(I q,ag<1> u){Ek 86)o qj EP Eq[0]Ee Ew
#define kO(L,...) ({I q=as(L,sT);kO(q,{__VA_ARGS__});})
EJ rw(I q,ag<3> u){GX{Eg]Eq[2]Ew
#define rw(L,...) ({I q=as(L,tt);rw(q,{__VA_ARGS__});})
EJ jl(I q,ag<1> u){Ek 109)o vW(X<dY>EP,d0)IG I2 Ee Ew
#define jl(L,...) ({I q=as(L,jL);jl(q,{__VA_ARGS__});})
EJ jm(I q,ag<3> u){GX{Eg]Eq[2]Ew
#define jm(L,...) ({I q=as(L,td);jm(q,{__VA_ARGS__});})
EJ kP(I q,ag<1> u){Ek 100)o qn EP Eq[0]Ee Ew
#define kP(L,...) ({I q=as(L,sL);kP(q,{__VA_ARGS__});})
EJ kQ(I q,ag<0> u){Ek 110)o vV(X<dY>EP,d0))EL,{Ew
#define kQ(L,...) ({I q=as(L,jM);kQ(q,{__VA_ARGS__});})
EJ m2(I q,ag<0> u){GX{Ew
#define m2(L,...) ({I q=as(L,nZ);m2(q,{__VA_ARGS__});})
EJ rx(I q,ag<1> u){Ek 111)o vx(F7 EP,bg)IX,GJ(u.n[0]Gy)EL,J({aE("errors")Eq[0]},1 HN
#define rx(L,...) ({I q=as(L,nT);rx(q,{__VA_ARGS__});})
EJ ry(I q,ag<0> u){Ek 112)o ml(F7 EP Gy,B);Ek 113)o ml(F7 EP,bg),B)EL,{Ew
#define ry(L,...) ({I q=as(L,n3);ry(q,{__VA_ARGS__});})
EJ rz(I q,ag<2> u){Ek 7)o qA EP,Eg]Ee Eq[1]Ew
#define rz(L,...) ({I q=cK(L);cL(q,rz(q,{__VA_ARGS__}));})
EJ rA(I q,ag<1> u){Ek 63)o qD EP Eq[0]Ee Ew
#define rA(L,...) ({I q=cK(L);cL(q,rA(q,{__VA_ARGS__}));})
EJ rB(I q,ag<2> u){Ek 77)o qE EP,Eg]Ee Eq[1]Ew
#define rB(L,...) ({I q=cK(L);cL(q,rB(q,{__VA_ARGS__}));})
EJ rC(I q,ag<2> u){Ek 114)o ma EP,Eg],aq);Ek 115)o ma EP,Eg],aq);Ek 116)o mi(F7 EP Gy,Eg],B);Ek 117)o mi(F7 EP,bg),Eg],B Ee Eq[1]Ew
#define rC(L,...) ({I q=as(L,hm);rC(q,{__VA_ARGS__});})
EJ kR(I q,ag<1> u){Ek 12)o qo EP Eq[0]Ee Ew
#define kR(L,...) ({I q=as(L,te);kR(q,{__VA_ARGS__});})
EJ rD(I q,ag<3> u){GX{Eg]Eq[2]Ew
#define rD(L,...) ({I q=as(L,nM);rD(q,{__VA_ARGS__});})
EJ rE(I q,ag<2> u){Ek 118)o py(GK>EP,cA),bC({Eg]})Ee Eq[1]Ew
#define rE(L,...) ({I q=as(L,ly);rE(q,{__VA_ARGS__});})
EJ rF(I q,ag<2> u){Ek 72)o qW EP,Eg]Ee Eq[1]Ew
#define rF(L,...) ({I q=as(L,tk);rF(q,{__VA_ARGS__});})
EJ rG(I q,ag<2> u){Ek 73)o qX EP,Eg]Ee Eq[1]Ew
#define rG(L,...) ({I q=as(L,tr);rG(q,{__VA_ARGS__});})
EJ rH(I q,ag<3> u){GX{Eg]Eq[2]Ew
#define rH(L,...) ({I q=as(L,dk);rH(q,{__VA_ARGS__});})
EJ rI(I q,ag<3> u){Ek 74)o qY EP,Eg]Eq[2]Ee Eq[1]Eq[2]Ew
#define rI(L,...) ({I q=as(L,to);rI(q,{__VA_ARGS__});})
EJ rJ(I q,ag<1> u){Ek 94)o qF EP Eq[0]Ee Ew
#define rJ(L,...) ({I q=cK(L);cL(q,rJ(q,{__VA_ARGS__}));})
EJ rK(I q,ag<0> u){Ek 78)o qs EP)EL,{Ew
#define rK(L,...) ({I q=as(L,eb);rK(q,{__VA_ARGS__});})
EJ rL(I q,ag<1> u){Ek 119)o mm(F7 EP Gy Eq I2;Ek 120)o mm(F7 EP,bg)Eq[0]Ee Ew
#define rL(L,...) ({I q=as(L,nY);rL(q,{__VA_ARGS__});})
EJ m3(I q,ag<0> u){Ek 121)o mj(F7 EP Gy,B,GW);Ek 122)o mj(F7 EP,bg),B,GW)EL,{Ew
#define m3(L,...) ({I q=as(L,n2);m3(q,{__VA_ARGS__});})
EJ rM(I q,ag<2> u){Ek 55)o qC EP,Eg]Ee Eq[1]Ew
#define rM(L,...) ({I q=cK(L);cL(q,rM(q,{__VA_ARGS__}));})
EJ rN(I q,ag<1> u){Ek 44)o qB EP Eq[0]Ee Ew
#define rN(L,...) ({I q=cK(L);cL(q,rN(q,{__VA_ARGS__}));})
EJ rO(I q,ag<5> u){Ek 3)o qy EP,Eg]Eq[2]Eq[3]Eq[4]Ee Eq[1]Eq[2]Eq[3]Eq[4]Ew
#define rO(L,...) ({I q=cK(L);cL(q,rO(q,{__VA_ARGS__}));})
EJ rP(I q,ag<2> u){Ek 5)o qz EP,Eg]Ee Eq[1]Ew
#define rP(L,...) ({I q=cK(L);cL(q,rP(q,{__VA_ARGS__}));})
EJ rQ(I q,ag<1> u){Ek 6)o qq EP Eq[0]Ee Ew
#define rQ(L,...) ({I q=as(L,tn);rQ(q,{__VA_ARGS__});})
EJ rR(I q,ag<2> u){Ek 4)o qu EP,Eg]Ee Eq[1]Ew
#define rR(L,...) ({I q=as(L,tw);rR(q,{__VA_ARGS__});})
EJ rS(I q,ag<5> u){Ek 2)o qw EP,Eg]Eq[2]Eq[3]Eq[4]Ee Eq[1]Eq[2]Eq[3]Eq[4]Ew
#define rS(L,...) ({I q=cK(L);cL(q,rS(q,{__VA_ARGS__}));})
EJ rT(I q,ag<1> u){Ek 13)o qv EP Eq[0]Ee Ew
#define rT(L,...) ({I q=as(L,tp);rT(q,{__VA_ARGS__});})
EJ rU(I q,ag<1> u){Ek 81)o qt EP Eq[0]Ee Ew
#define rU(L,...) ({I q=as(L,ls);rU(q,{__VA_ARGS__});})
EJ rV(I q,ag<0> u){GX{Ew
#define rV(L,...) ({I q=as(L,nL);rV(q,{__VA_ARGS__});})
EJ rW(I q,ag<1> u){Ek 123)o mk(F7 EP Gy Eq I2;Ek 124)o mk(F7 EP,bg)Eq[0]Ee Ew
#define rW(L,...) ({I q=as(L,n1);rW(q,{__VA_ARGS__});})
EJ m4(I q,ag<1> u){Ek 101)o qG EP Eq[0]Ee Ew
#define m4(L,...) ({I q=cK(L);cL(q,m4(q,{__VA_ARGS__}));})
EJ m5(I q,ag<1> u){Ek 22)o qK EP Eq I2;Ek 47)o qN EP Eq[0]Ee Ew
#define m5(L,...) ({I q=as(L,nS);m5(q,{__VA_ARGS__});})
EJ kS(I q,ag<2> u){Ek 21)o qJ EP,Eg]);Ek 46)o qM EP,Eg]Ee Eq[1]Ew
#define kS(L,...) ({I q=as(L,nR);kS(q,{__VA_ARGS__});})
EJ h9(I q,ag<1> u){Ek 125)o wu(Jh>EP,cI)Eq I2;Ek 17)o qI EP Eq I2;Ek 45)o qL EP Eq[0]Ee Ew
#define h9(L,...) ({I q=as(L,lq);h9(q,{__VA_ARGS__});})
EJ rX(I q,ag<2> u){Ek 14)o qr EP,Eg]Ee Eq[1]Ew
#define rX(L,...) ({I q=as(L,lv);rX(q,{__VA_ARGS__});})
EJ jn(I q,ag<1> u){Ek 15)o qH EP Eq[0]Ee Ew
#define jn(L,...) ({I q=as(L,tm);jn(q,{__VA_ARGS__});})
EJ rY(I q,ag<3> u){Ek 60)o qS EP,Eg]Eq[2]Ee Eq[1]Eq[2]Ew
#define rY(L,...) ({I q=cK(L);cL(q,rY(q,{__VA_ARGS__}));})
EJ kT(I q,ag<1> u){Ek 75)o qZ EP Eq[0]Ee Ew
#define kT(L,...) ({I q=cK(L);cL(q,kT(q,{__VA_ARGS__}));})
EJ rZ(I q,ag<2> u){Ek 71)o qV EP,Eg]Ee Eq[1]Ew
#define rZ(L,...) ({I q=cK(L);cL(q,rZ(q,{__VA_ARGS__}));})
EJ r0(I q,ag<2> u){Ek 56)o qO EP,Eg]Ee Eq[1]Ew
#define r0(L,...) ({I q=cK(L);cL(q,r0(q,{__VA_ARGS__}));})
EJ r1(I q,ag<1> u){Ek 126)o(pt(X<dY>EP,d0)Eq I2,B);Ek 102)o q1 EP Eq[0],2 Ee Ew
#define r1(L,...) ({I q=as(L,lu);r1(q,{__VA_ARGS__});})
EJ m6(I q,ag<3> u){Ek 33)o q2 EP,Eg]Eq[2]Ee Eq[1]Eq[2]Ew
#define m6(L,...) ({I q=cK(L);cL(q,m6(q,{__VA_ARGS__}));})
EJ m7(I q,ag<1> u){Ek 35)o q3 EP Eq[0]Ee Ew
#define m7(L,...) ({I q=cK(L);cL(q,m7(q,{__VA_ARGS__}));})
EJ m8(I q,ag<0> u){Ek 36)o q7 EP)EL,{Ew
#define m8(L,...) ({I q=as(L,tq);m8(q,{__VA_ARGS__});})
EJ r2(I q,ag<2> u){Ek 127)o wC(Jh>EP,cI)Eq[0]IG[H0 Ee Eq[1]Ew
#define r2(L,...) ({I q=as(L,th);r2(q,{__VA_ARGS__});})
EJ r3(I q,ag<2> u){Ek 128)o wD(Jh>EP,cI)Eq[0]IG[H0 Ee Eq[1]Ew
#define r3(L,...) ({I q=as(L,tx);r3(q,{__VA_ARGS__});})
EJ kU(I q,ag<2> u){Ek 49)o q4 EP,Eg]Ee Eq[1]Ew
#define kU(L,...) ({I q=cK(L);cL(q,kU(q,{__VA_ARGS__}));})
EJ r4(I q,ag<2> u){Ek 52)o q9 EP,Eg]Ee Eq[1]Ew
#define r4(L,...) ({I q=as(L,tB);r4(q,{__VA_ARGS__});})
EJ r5(I q,ag<1> u){Ek 50)o q5 EP Eq[0]Ee Ew
#define r5(L,...) ({I q=as(L,jO);r5(q,{__VA_ARGS__});})
EJ r6(I q,ag<1> u){Ek 51)o rg EP Eq[0]Ee Ew
#define r6(L,...) ({I q=as(L,tA);r6(q,{__VA_ARGS__});})
EJ m9(I q,ag<3> u){Ek 23)o kI EP,Eg]Eq[2],GB{}),0 Ee Eq[1]Eq[2]Ew
#define m9(L,...) ({I q=cK(L);cL(q,m9(q,{__VA_ARGS__}));})
EJ gu(I q,ag<1> u){Ek 34)o q6 EP Eq[0]Ee Ew
#define gu(L,...) ({I q=as(L,tl);gu(q,{__VA_ARGS__});})
EJ r7(I q,ag<0> u){Ek 37)o q8 EP)EL,{Ew
#define r7(L,...) ({I q=as(L,s2);r7(q,{__VA_ARGS__});})
EJ kV(I q,ag<1> u){Ek 129)o(aO(X<T>EP IW Eq I2,B Ee Ew
#define kV(L,...) ({I q=as(L,s9);kV(q,{__VA_ARGS__});})
EJ jo(I q,ag<1> u){Ek 53)o ra EP Eq[0]Ee Ew
#define jo(L,...) ({I q=as(L,sM);jo(q,{__VA_ARGS__});})
EJ r8(I q,ag<1> u){Ek 54)o rb EP Eq[0]Ee Ew
#define r8(L,...) ({I q=as(L,s4);r8(q,{__VA_ARGS__});})
EJ jp(I q,ag<5> u){Ek 23)o kI EP,Eg]Eq[2],GB{u.n[3]Eq[4]}),0 Ee Eq[1]Eq[2]Eq[3]Eq[4]Ew
#define jp(L,...) ({I q=cK(L);cL(q,jp(q,{__VA_ARGS__}));})
EJ na(I q,ag<5> u){Ek 23)o kI EP,Eg]Eq[2],GB{u.n[3]})Eq[4])EL,J({Eg]Eq[2]Eq[3],aE("count")Eq[4]},1 HN
#define na(L,...) ({I q=cK(L);cL(q,na(q,{__VA_ARGS__}));})
EJ r9(I q,ag<1> u){Ek 38)o re EP Eq[0]Ee Ew
#define r9(L,...) ({I q=as(L,sS);r9(q,{__VA_ARGS__});})
EJ kW(I q,ag<1> u){Ek 42)o rf EP Eq[0]Ee Ew
#define kW(L,...) ({I q=as(L,nK);kW(q,{__VA_ARGS__});})
EJ sa(I q,ag<3> u){Ek 39)o mS EP Eq[0],GB{u.n[1]Eq[2]})Ee Eq[1]Eq[2]Ew
#define sa(L,...) ({I q=as(L,nG);sa(q,{__VA_ARGS__});})
EJ sb(I q,ag<4> u){Ek 40)o mT EP,Eg],GB{u.n[2]Eq[3]})Ee Eq[1]Eq[2]Eq[3]Ew
#define sb(L,...) ({I q=as(L,nz);sb(q,{__VA_ARGS__});})
EJ sc(I q,ag<2> u){Ek 39)o mS EP Eq[0],GB{u.n[1]})Ee Eq[1]Ew
#define sc(L,...) ({I q=as(L,nG);sc(q,{__VA_ARGS__});})
EJ nb(I q,ag<3> u){Ek 40)o mT EP,Eg],GB{u.n[2]})Ee Eq[1]Eq[2]Ew
#define nb(L,...) ({I q=as(L,nz);nb(q,{__VA_ARGS__});})
EJ nc(I q,ag<3> u){Ek 41)o ri EP,Eg]Eq[2]Ee Eq[1]Eq[2]Ew
#define nc(L,...) ({I q=as(L,sR);nc(q,{__VA_ARGS__});})
#define aa(a,b) ({aC bQ=a;aa(bQ,b);})
#define bE(a,i,bY) ({aC cx=bY;aC lI=a;bE(lI,i,cx);})
#define eL(a,b) ({aC bQ=a;eL(bQ,b);})
#define bW(a,b) ({aC bQ=a;bW(bQ,b);})
#define be(a,b) ({aC bQ=a;be(bQ,b);})
#define aV(a,b) ({aC bQ=a;aV(bQ,b);})
#define W(a,b) ({aC bQ=a;W(bQ,b);})
#define d3(a,b) ({aC bQ=a;d3(bQ,b);})
#define hV(a,b) ({aC bQ=a;hV(bQ,b);})
#define d4(a,b) ({aC bQ=a;d4(bQ,b);})
#define fJ(a,b) ({aC bQ=a;fJ(bQ,b);})
#define a0(a,b) ({aC bQ=a;a0(bQ,b);})
#define cD(a,b) ({aC bQ=a;cD(bQ,b);})
#define kt(a,b) ({aC bQ=a;kt(bQ,b);})
m wL(){g1=FB "random.Random",{m(&d0)},{nV},1));A(g1,nV,B);A(g1,bS,Et "__init__ self x",2,101,ae(qG(a[0],a[1])),0,{B})));A(g1,lu,Et "seed self a version",3,102,ae(q1(a[0],a[1],a[2])),0,{B,2}EM(g1));mF=g1;o B;}m wM(){m dQ;dQ=FB "_records.NamedTuple",{m(&bs)}GU 0))JG,dj,Et "__repr__ self",1,103,ae(xD(a[0]))EM(dQ));pY=dQ;o B Is*xD(HP{o CE(r,Fk,sQ),r EE qG(Eh xH){r1(r,xH);o B;}m q1(Eh xU,m DY){b1(o4(g1,r,lu))({xU}Eo,nV,B FI B;}m ri(Eh G4{m yh,aR;N ia;El(500086);yh=(aR=aa(s(r,hh),s(aZ,cs)),d2(aR,aa(s(r,hh),s(kJ,cs)),b7 Ep(500087)EA(aR=(ia=kt(s(aZ,fv),g7),(aM(ia)?d2 GO,1,b7):m(ia))),(aM(aR)?yh:aR)));
}m yf(jf*F6 yg,m Q){a1*yi;m an,aN,cn;T*a9,*di;JP;yi=AB(Q);n(2100015 G1(kz,aL->dv)I1 B;aN=0;dq{a9=ED;n(2100017);hR(a9,yg);di=ED;Aw(di,yi);cn=oR(aL->dv,a9,di);aN=1;fR DZ;E9{an=c0;}DZ:;n(2100019);B0(kz,GW EH!an ES){by(an FA(2100019 EH d3(aN,1)){o x(cn);}Em ye(gp*F6 kK){El(500101)EA pc(aL->mK,aa(kK,1))EE yd(gp*F6 G9<pT>Fi pT*)K;aC aL=Y->aL;EQ(500100)EG 500100)){Y->fN=Y->Fn(500100);GS pb(aL->mK,Y->fN,0)ER=Q;Jp;o Y;}m mT(Eh G4{m sd,Q,an;El(500081);sd=nc(r,kJ,aZ,g7);n(500082);Q=Fk,f0)I1 Io,cs);bE(Q,an,a0<lb>(aa(Q,an),sd))EA sd EE mS(Eh aZ,m g7){m se,g9;El(500076 Ez(Io,fu));se=Fw;g9=E3}
n(500077)EA(aM(nc(r,aZ,g9,g7))?GB{g9,se}):GB{se,g9})HN T*rh(T*h7)GT,fQ,c1,fn,ib,bI;Fe(gp)))gp;El(500098);Y->mK=i4({});n(500099)E5(h7);aU.Fb(500099)){Q=Fn(500099);{aC aY=cJ<7>(Q);fQ=E3 c1=aY.n[2];fn=aY.n[3];ib=aY.n[5];bI=aY.n[6];}n(500100);gS(Y->mK,fQ,W(1,o7({yd(Y,ei(bm({c1,fn,ib,bI})))}))FA(500101)EA pC(h7,Et "<lambda> gate" J1,ae(ye((gp*)f->dy,a[0])),Y)),Im EE mR(FG GT,dR,c2;El(800101)E5(ca);aU.Fb(800101)){Q=Fn(800101 Ez(Q);dR=Fw;c2=E3}n(800102);a6=HD(a6,be(dt(a6,dR),c2))GE(a6 EE mQ(FG GT,dR,c2;El(800094)E5(ca);aU.Fb(800094)){Q=Fn(800094 Ez(Q);dR=Fw;c2=E3}n(800095);a6=HD(a6,ce(be(a6,c2),dR))GE(a6 EE rg(Eh b2){
m ca,dR,c2,aK;El(800053);jo(r,b2);aK=0;n(800055);y(oh<2>d6={{Fk,jC),Fk,Hl[d6.n];n(800056 Ez(aa(ca,0));dR=Fw;c2=E3}n(800057);aK=HD(aK,bW(mR(be(b2,fg(c2)),ca),mQ(be(b2,fg(ce(c2,dR))),ca)))GE(aK EE rf(Eh aZ){El(500090 EH!kt(s(aZ,cs),s(r,jH))){n(500091);bE(s(r,jH),s(aZ,cs),bz(s(r,jK)));n(500092);kV(s(r,jK),(gX(s(aZ,fv),aE("constant"))?s(aZ,dl):m(0)));}n(500093)EA aa(s(r,jH),s(aZ,cs))EE re(Eh aZ)GT,an,aN,fQ,ib,bI,gt,kG,di,cn,c1,fn,eP;T*a9,*fS,*jq,*sf,*ha;JP;Q=aZ;n(500060)I1 Fk,li);aN=Fk,nO);fQ=Q;ib=an;bI=aN;n(500061 EH gX(Io,fv),IE '|')FV(500062 Ez(sa(r,aZ,bx('&'),aE("shift")));aZ=Fw;bI=E3}n(500063 EH!aM(sb(r,fQ,aZ,bx('&'),aE("shift")))){
a9=aF({IE '&')});n(500064);hR(a9,o6(Fk,nK),GB{fQ,aZ,ib}),bC({}))G1(a9,0 G1(a9,0 G1(a9,kW(r,bI))EA kf(a9 HN}n(500065 EH gX(Io,fv),IE '&')FV(500066 Ez(sc(r,aZ,aE("shift")));gt=Fw;kG=E3}n(500067 EH aM(nb(r,aZ,gt,aE("shift")))){di=gt;cn=kG;aZ=di;ib=cn;}}fS=ED;n(500069);hR(fS,Io,fu)G1(fS,Fk,li)Ez(eM(kf(fS),B,2,B));c1=Fw;fn=E3}n(500070 EH gX(Io,fv),aE("shift"))&&aM(nb(r,aZ,c1,bx('&'))FV(500071 Ez(s(c1,fu));c1=Fw;fn=E3}}jq=ED;n(500072);y(oh<5>d6={{fQ,c1,fn,ib,bI},0};d6.n<5;d6.HQ){eP=d6.ab[d6.n];n(500072 G1(jq,kW(r,eP));}sf=jq;n(500073);ha=aF({Io,fv)});hR(ha,Fd(eM(sf,B,3,B))G1(ha,Io,bT));hR(ha,Fd(eM(sf,3 Ih)))EA kf(ha)EE yc(FG{El(800108)EA be(mQ(a6,ca),fg(aa(aa(ca,0),1)))EE rd(FG{
m dR,c2;El(800112 Ez(aa(ca,0));dR=Fw;c2=E3}n(800113)EA be(mR(a6,ca),fg(ce(c2,dR))));}T*rc(II,m eS,m ci){m c2;T*ca;El(800083);c2=be(aT,dt(aT,eS));ca=aF({GB{eS,c2})});n(800085)Ev a0(eU(a0(ci,1)),1)EB n(800086);c2=be<im>(c2,dt(c2,eS Ep(800087);eS=aV<sB>(eS,2);n(800088 G1(ca,GB{eS,c2}))GE(ca EE yb(m dv){m yj;Fe(jf)))jf;Y->dv=dv;JP;yj=Et "call *arguments **keywords",iF,dW,ae(yf((jf*)f->dy,a[0],a[1])),Y))EA yj EE rb(Eh a6){El(800078)EA dt(be(W(a6,s(r,ea)),fg(s(r,ea))),1)EE ra(Eh ya){El(800072 EH(!(kz->v!=0))&&d4(bW(ya,s(r,ea)),s(r,ea))){n(800073)EK{aE("a skater is off the ice: `ice` must hold every cell that is not blocked")}HN Em q9(Eh a6,Iy{
m ca,dR,aK;El(800062);jo(r,a6);n(800063);jo(r,b2);aK=0;n(800065);y(oh<2>d6={{Fk,jC),Fk,Hl[d6.n];n(800066);dR=aa(aa(ca,0),0);n(800067);aK=HD(aK,ce(be(mQ(a6,ca),b2),dR Ep(800068);aK=HD(aK,dt(be(mR(a6,ca),b2),dR)FA(800069)EA be(aK,s(r,ea))EE q8(HP{m ic,Q,an,aZ,eP,gv,aN,a9;T*jr;El(500048);ic=s(Fk,iq),lt);n(500049);jr=Fd(aV(aF({0}),bz(s(r,f0))));Q=1;n(500050)I1 eU(s(ic,dl));bE(s(r,f0),s(ic,cs),Q);bE(jr,s(ic,cs),an);n(500051)E5(eM(s(Fk,iq),gA)Ih,GW));aU.Fb(500051)){aZ=Fn(500052)GF((aM GO)?Io,fu):pN));d7.Fb(500052)){eP=d7.Hj(500053);gv=a0(aa(jr,s(aZ,cs)),s(aZ,bT));n(500054);gv=(cD(s(eP,dl),0)?gv:eL(gv,eU(s(eP,dl))));
n(500055);bE(jr,s(eP,cs),hV(aa(jr,s(eP,cs)),gv));n(500056);aN=Fk,f0);a9=s(eP,cs);bE(aN,a9,W<c4>(aa(aN,a9),1))IY(500057)EA o7({jr})EE q7(HP{m yk,aZ,aN,js,kK,ic,a9,di,fS,yl;T*Q,*h7,*an,*fT,*cn;El(500032);yk=s(Fk,iq),gA);Q=ED;n(500033)E5(eM(yk Ih,GW));aU.Fb(500033)){aZ=Fn(500033 EH aM(Io,fu))&&aM GO)){aO(Q,GB{aZ,r9(r,aZ)}HN}h7=Q I1 ED;n(500036)GF(Fd(eM(h7 Ih,GW)));d7.Fb(500036)){aN=d7.Hj(500036 Ez(aN);js=Fw;kK=E3}p(aM(aa(s(r,hh),s(js,cs)))){aO(an,kK);}}fT=an;n(500037);ic=kW(r,s(s(r,iq),lt));n(500038);a9=Fk,nA);di=Fk,jK);cn=ED;y(aA kY=aA(Fd(eM(h7 Ih,GW)));kY.Fb(500038)){fS=kY.Hj(500038 Ez(fS);yl=E3}aO(cn,yl FA(500038)EA GB{a9,di,rh(cn),rh(fT),ic}));
}m q6(Eh dh){El(400078)EA(lZ(dh,eO)?dh:m9(eO,r,dh,aE("constant"))HN N x9(Eh bI){El(400066)EA Ck(aM(r))EE x8(HP{El(400063)Hu&bk))({aE("a compiled function cannot test or compare boards: use only & | ^ ~ + << >>")})EE x7(Eh dh){El(400055)EA jp(eO,s(r,eu),(-1),bx('+'),r,gu(s(r,eu),dh))EE x6(Eh dF){El(400052)EA na(eO,s(r,eu),dt(s(r,dl),dF),aE("shift"),r,e4(dF))EE x5(Eh dF){El(400049)EA na(eO,s(r,eu),ce(s(r,dl),dF),aE("shift"),r,dF)EE x4(HP{El(400046)EA gn(r,GW)EE x3(Eh dh){m bI;El(400042)G8;n(400043)EA jp(eO,s(r,eu),bW(s(r,dl),s(bI,dl)),bx('^'),r,bI)EE x2(Eh dh){m bI;El(400038)G8;
n(400039)EA jp(eO,s(r,eu),bW(s(r,dl),s(bI,dl)),bx('|'),r,bI)EE x1(Eh dh){m bI,fn;El(400029 EH!(lZ(dh,eO)||aM(be(s(r,dl),fg(dh))))){o x(r FA(400031)G8;n(400032);fn=(gX(Fk,fv),IE '&'))?aa(s(r,fu),1):r);n(400033 EH((!fM(fn,r))&&gX(s(fn,fv),aE("constant")))&&(!aM(be(s(bI,dl),fg(s(fn,dl))))FV(400034)EA be(aa(s(r,fu),0),bI)FA(400035)EA jp(eO,s(r,eu),be(s(r,dl),s(bI,dl)),bx('&'),r,bI)EE kI(Eh dx,I7{El(400020 Eo,eu,dx);n(400021 Eo,dl,xY);n(400022 Eo,fv,xZ);n(400023 Eo,fu,x0);n(400024 Eo,bT,dF);n(400025 Eo,cs,bz(s(dx,gA)Ep(400026);kV(s(dx,gA),r);Em xX(je*F6 Q){
aC Y=i6<pS>Fi pS*)K;aC aL=Y->aL;EQ(500028)EG 500028)){Y->eP=Y->Fn(500028);GS aa(s(aL->r,hh),s(Y->eP,cs))ER=Q;Jp;o Y;}m xV(jb*F6 xW,m aK){El(600039)EA bW(aK,be(b1(b1(aL->h2)({xW}))({aK}),aL->h3))EE q5(Eh a6){El(800024);jo(r,a6);n(800025)EA bW(bW(bW(r8(r,a6),rd(a6,s(r,jC))),rd(a6,s(r,ip))),yc(a6,s(r,ip)))EE q4(Eh bA,II)GT,aR;El(800017 Eo,sV,bA);n(800018);Q=be(aT,s(bA,dG));A(r,ea,Q);aT=Q;n(800019 Eo,jC,rc(aT,1,s(bA,f3)Ep(800020 Eo,ip,(aR=s(bA,fx),rc(aT,aR,s(bA,hl))));Em q3(Eh dx)GT,an,aZ,js,sg,aR;a1*aN;Fe(je)))je;Y->r=r;
El(500018)GV,iq,dx);n(500019);Q=gu(dx,0)I1 gu(dx,(-1))GV,nO,Q)GV,li,an);n(500020);aN=i4({})E5(s(dx,iw));aU.Fb(500020)){aZ=Fn(500020);aR=Io,cs),gS(aN,aR,Io,cs)FA(500020)GV,jH,aN);n(500021)GV,jK,Fd(aV(aF({0}),bz(s(dx,iw)))Ep(500022)GV,f0,Fd(aV(aF({0}),bz(s(dx,gA)))Ep(500023)GV,nA,r7(Y->r));n(500025)GV,hh,aF({}Ep(500026)GF(s(dx,gA));d7.Fb(500026)){js=d7.Hj(500027);sg=(aR=s(js,cs),d2(aR,a0(bz(s(dx,iw)),1),b7 Ep(500028);kV(s(Y->r,hh),(aM(sg)?sg:m(Bi(xX(Y,ei(s(js,fu)))))));}Em q2(Eh h3,m Hk{T*Q;m aR;El(400073 Eo,gA,ED);Q=ED;n(400074)Ev g6 EB n(400074 G1(Q,m9(eO,r,h3,aE("input"))FA(400074 Eo,iw,Q);
n(400075 Eo,lt,be(gu(r,(aR=yb(dv),l0(aR,s(r,iw)))),h3));Em xT(jd*F6 b2){El(1200033)EA bW(be(jn(aL->aL->bA,b2),aL->aT),r6(aL->kC,b2))EE xS(jc*F6 a6){El(1200029)EA bW(be(jn(aL->aL->bA,a6),aL->aT),r5(aL->kC,a6)));}T*xR(Kf{m kZ,k0,g9;T*Q;El(1500113);kZ=a0(bz(mJ),1);Q=ED;n(1500114)Ht{e4(kZ),W(kZ,1),1 FO{k0=c3.Hj(1500114);y(e5 sh={a0(kp(k0),kZ),W(a0(kZ,kp(k0)),1),1};sh.cW;sh.e6()){g9=sh.Hj(1500114)Fx aa(mJ,W(kp(k0),kp(g9)))FS n(1500114 G1(Q,W(aV(k0,s(bA,fx)),g9));}}}o x(Q EE xQ(du*F6 aK,II,m a6,Iy{El(1200036)EA bW(aK,r4(kU(kB,aL->bA,aT),a6,b2))EE xP(du*F6 aT){Fe(jd)))jd;Y->aT=aT;Jp;JP;
n(1200032);Y->kC=kU(kB,aL->bA,Y->aT)EA Et "<lambda> stops" J1,ae(xT((jd*)f->dy,a[0])),Y))EE xO(du*F6 aT){Fe(jc)))jc;Y->aT=aT;Jp;El(1200028);Y->kC=kU(kB,aL->bA,Y->aT)EA Et "<lambda> skaters" J1,ae(xS((jc*)f->dy,a[0])),Y))EE q0(Eh a3,m Jo{El(1400031 Eo,bu,a3);n(1400032 Eo,fw,b3);n(1400033 Eo,cj,a4);Em qZ(Eh a3)GT;El(1400027 Eo,bu,a3);Q=0;n(1400028 Eo,fw,Q Eo,cj,Q);Em qY(Eh Kx,m ci){m fN,Q,an;El(1300035);fN=aV(mf(dE,wH),2);Q=dE;n(1300036)I1(gl(ci,cN)?ci:e4(hV(ci,1)));bE(s(r,iu),fN,Q);bE(s(r,iu),W(fN,1),an);Em qX(Eh Kx){m fN,nd;El(1300030);fN=aV(mf(dE,wH),2);n(1300031);nd=aa(s(r,iu),W(fN,1));n(1300032)EA((d4(aa(s(r,iu),fN),dE)||(gl(e4(cN),nd)&&cD(nd,0)))?m(0):kp(nd)));
}m qW(Eh xN,m bh){m b3,dE;JP;dE=0;n(1300024)Ev JC EB b3=FL(1300025);dE=W(W(aV(dE,W(bz(s(r,cw)),1)),aa(s(bh,cw),b3)),1);}n(1300026)EA gn(dE,xN)EE qV(Eh xL,m xM){m bo;T*Q,*an;El(1300017);bo=m4(mF,0);Q=ED;n(1300018)Ev xL EB n(1300018 G1(Q,jl(bo,60)FA(1300018 Eo,cw,Q)I1 ED;n(1300019)Fx xM FS n(1300019 G1(an,jl(bo,60)FA(1300019 Eo,bN,an);n(1300020 Eo,iu,Fd(aV(aF({0}),65498)));Em qU(Eh a4){El(1100065);bE(s(r,jN),s(r,gD),a4);n(1100066 Eo,gD,G5(Fk,gD),1));Em qT(Eh er,m xJ,m xK){El(1100059);bE(s(r,lk),s(r,dk),er);n(1100060);bE(s(r,lx),s(r,dk),xJ);
n(1100061);bE(s(r,ll),s(r,dk),xK);n(1100062 Eo,dk,G5(Fk,dk),1));Em qS(Eh bh,m kH,m fl){El(1100046 Eo,eZ,bh);n(1100047 Eo,dk,0);n(1100048 Eo,lk,Fd Ie Ep(1100050 Eo,lx,Fd Ie Ep(1100051 Eo,ll,Fd Ie Ep(1100053 Eo,jN,Fd(aV(aF({0}),W(aV(kH,fl),1))Ep(1100054 Eo,gD,0);n(1100056 Eo,lp,Fd(aV(aF({B}),8)));Em qR(Eh b3){m fT;El(1100037 Eo,bT,a0<lb>(Fk,bT),1 Ep(1100038)Ht{b3,Fk,bT),1 FO{fT=c3.Hj(1100039);bE(s(r,cw),fT,aa(s(r,cw),W(fT,1)));}Em qQ(Eh Jo{m fT;El(1100031)Ht{Fk,bT),b3,GW FO{fT=c3.Hj(1100032);bE(s(r,cw),fT,aa(s(r,cw),a0(fT,1)));
}n(1100033);bE(s(r,cw),b3,a4);n(1100034 Eo,bT,G5(Fk,bT),1));Em qP(Eh bI){m b3;El(1100024 Eo,ho,s(bI,ho Ep(1100025 Eo,gE,s(bI,gE Ep(1100026 Eo,bT,s(bI,bT Ep(1100027)Ev s(bI,bT)EB b3=FL(1100028);bE(s(r,cw),b3,aa(s(bI,cw),b3));}Em qO(Eh xI,m fQ){El(1100018 Eo,ho,xI);n(1100019 Eo,gE,fQ);n(1100020 Eo,cw,Fd(aV(aF({0}),mB)Ep(1100021 Eo,bT,0);Em qN(Eh h2){m dx;Fe(jb)))jb;Y->h2=h2;El(600038);Y->h3=s(Fk,dU),dG);n(600039);dx=m6(mI,Y->h3,m(w("<lambda> terrain board",2,dW,ae(xV((jb*)f->dy,a[0],a[1])),Y)),2);n(600040)EA r3(s(r,jJ),m8(m7(mH,dx)),aV(s(s(r,dU),hl),s(s(r,dU),f3))));
}m qM(Eh Hk{El(600035)EA r2(s(r,jJ),m8(m7(mH,m6(mI,s(s(r,dU),dG),dv,g6))),g6)EE qL(Eh aK){El(600031);kR(s(r,dU),aK);n(600032)EA h9(s(r,jJ),aK)EE qK(Eh h2){El(300064)GN)EE qJ(Eh Hk{El(300055)GN)EE qI(Eh aK){El(300036)GN)EE qH(Eh aK){El(200092);aK=be<im>(aK,Fk,dG Ep(200093)EA be(bW(bW(bW(ce(aK,1),dt(aK,1)),ce(aK,s(r,fx))),dt(aK,s(r,fx))),s(r,dG))EE xG(m gt,m kG){El(1200048)EA bW(gt,kG)EE xE(du*F6 aK,m xF,m bI){El(1200042)EA bW(aK,jn(aL->bA,be(xF,bI)))EE qF(Eh bG){m aR,dS;El(1500033 Eo,fr,bG);
n(1500034 Eo,is,s(bG,ev Ep(1500035 Eo,gy,kT(kA,0));n(1500036 Eo,nF,(aR=ff(qb,"_nearby_offsets"),dS=s(s(bG,ev),dU),xR(dS)));Em qE(Eh cr,Iy{T*Q,*an,*aN;m ym,ak;El(1400044 Eo,ev,cr);Q=ED;n(1400045)E5(o5(bC({b2,eM(b2,1 Ih)}),Im);aU.Fb(1400045)){ym=Fn(1400045 G1(Q,rY(p9,l0(mG,ym),s(cr,gz),s(s(cr,dU),f3))FA(1400045 Eo,bN,Q);n(1400046 Eo,ld,a0(ce(1,bz(s(r,bN))),1));n(1400048 Eo,dH,kT(kA,bz(s(r,bN))))I1 ED;n(1400049)Ib jt=0,si=aX(aV(bz(s(r,bN)),mB));jt<si;jt++){n(1400049 G1(an,kT(kA,0)FA(1400049 Eo,lm,an);n(1400050 Eo,ft,0);n(1400052 Eo,f2,Fd(aV(aF({0}),eU(s(s(cr,dU),dG)))Ep(1400053 Eo,ea,Fd(aV(aF({s(cr,nU)}),bz(s(r,bN)))));aN=ED;
n(1400055);y(aA ne=aA(Fk,bN));ne.Fb(1400055 FV(1400055 G1(aN,Fd(aV(aF({s(cr,gB)}),wG))FA(1400055 Eo,it,aN);n(1400057 Eo,hn,Fd(aV(aF({s(cr,gB)}),W(bz(s(r,bN)),1))Ep(1400058 Eo,hf,rZ(qa,bz(s(r,f2)),bz(s(r,bN))));n(1400059 Eo,jF,0);n(1400060 Eo,nD,r0(mG,0,0));n(1400061 Eo,le,Fd(aV(aF({0}),aV(bz(s(r,bN)),s(cr,gz)))Ep(1400062)Ib sj=0,D0=aX(bz(Fk,bN)));sj<D0;sj++){ak=bb(sj);n(1400063)J9}n(1400064);kO(r,s(r,ld));Em qD(Eh dw)GT,yn,yo,yp,a4,aK,yq,yr;T*an,*nf,*aN,*a9,*di,*cn;af*ys;Fe(du)))du;El(1200025);Q=s(dw,dU Eo,dU,Q);Y->bA=Q;yn=Et "skate ice" J1,ae(xO((du*)f->dy,a[0])),Y));yo=Et "skate_back ice" J1,ae(xP((du*)f->dy,a[0])),Y));yp=Et "with_stoppers board ice skaters stops",4,dW,ae(xQ((du*)f->dy,a[0],a[1],a[2],a[3])),Y));
n(1200038 Eo,lj,m5(dw,yn));n(1200039 Eo,nJ,m5(dw,yo));n(1200040 Eo,nN,dD(kS(dw,yp,4)Ep(1200041 Eo,nM,kS(dw,m(w("<lambda> board one other",3,dW,ae(xE((du*)f->dy,a[0],a[1],a[2])),Y)),3));n(1200044 Eo,nI,Fk,lj Ep(1200045 Eo,f1,s(dw,f1 Ep(1200047 Eo,nQ,s(dw,ix Ep(1200048 Eo,ly,kS(dw,m(w("<lambda> first second",2,dW,ae(xG(a[0],a[1])))),2));n(1200049 Eo,nU,h9(dw,s(Y->bA,dG)));n(1200050 Eo,gB,h9(dw,0))I1 ED;n(1200052)Ev eU(s(Y->bA,dG))EB a4=FL(1200052 G1(an,be(ce(1,a4),s(Y->bA,dG)));}nf=an;aN=ED;n(1200053);y(aA kY=aA(nf);kY.Fb(1200053)){aK=kY.Hj(1200053 G1(aN,h9(dw,aK)FA(1200053 Eo,hg,aN);a9=ED;n H2);y(aA ne=aA(nf);ne.Fb H2)){yq=ne.Hj H2);y(aA yt=aA(aE("UDLR"));yt.Fb H2)){ys=Fq(yt.a8);
n H2 G1(a9,a0(eU(rX(Y->bA,yq,ys)),1))IY H2 Eo,lg,a9);di=ED;n(1200056);y(aA yu=aA(nf);yu.Fb(1200056)){yr=yu.Hj(1200056 G1(di,h9(dw,jn(Y->bA,yr))FA(1200056 Eo,jD,di);n(1200059 Eo,gz,W(aV(2,s(Y->bA,f3)),mB));cn=ED;n(1200060)Ib ju=0,sk=aX(8);ju<sk;ju++){n(1200060 G1(cn,Fd(aV(aF({s(r,gB)}),s(r,gz)))FA(1200060 Eo,iv,cn);n(1200061 Eo,jI,Fd(aV(aF({s(r,gB)}),W(W(s(r,gz),pW),1))Ep(1200062 Eo,ir,Fd(aV(aF({0}),8)Ep(1200063 Eo,jE,0);Em qC(Eh fl,Iy{El(900010 Eo,lw,fl);n(900011 Eo,jO,b2);n(900012 Eo,s8,aV(aV(2,fl),bz(b2)));Em Kw){El(700015)EA CC(X<H>(jj,cp),bC({xB,xC}))EE qB(Eh bA)GT,ng,Ia,aR,dS;El(600026);b1(o4(fh,r,bS))({bA});
n(600027);Q=m((aR=mM(),dS=s(bA,dG),wt(dS))Eo,jJ,Q);ng=Q;n(600028)I1 s(ng,jP);aN=s(ng,f1);a9=s(ng,ix Eo,jP,an Eo,f1,aN Eo,ix,a9);Em xz(m jj,Kf{El(600023)EA(((mM(),Im,Im,b1(o4(fh,jj,d9))({jj}))EE xy(Eh Jm{El(300048)GN)EE xx(Eh kD){El(300040)GN)EE xw(Eh bA){El(300032 Eo,dU,bA);Em qA(Eh mP,m kF){El(200019 EH cD(mP,1)||cD(kF,1)){n(200020)EK{aE("height and width must be positive")})FA(200021 Eo,hl,mP);n(200022 Eo,f3,kF);n(200023 Eo,fx,W(kF,1));n(200024 Eo,dG,ks(Fq(aV(F<af>(W(bx('0'),F<af>(aV(bx('1'),kF)))),mP)),2));Em qz(Eh cP,m d5){ai Q;El(100148 Eo,jG,cP);
n(100149 Eo,he,d5);n(100150);Q=mO(Eo,lf,Q Eo,lh,Q);n(100151 Eo,fs,0);n(100152 Eo,gC,0.0);Em qy(Eh fP,Jt GT;El(100116 Eo,nB,gj(BU(h6 Ih)Ep(100117 Eo,nE,bR);n(100118 Eo,nL,ji);n(100119 Eo,nH,m4(mF,kE));Q=fP;n(100120 Eo,eb,Q Eo,hk,Q);n(100121 Eo,hj,b1(ji)({}Ep(100122 Eo,hp,Fd(aV(aF({0}),bz(bR))Ep(100123 Eo,hi,Fd(aV(aF({0}),bz(bR))));Em qw(Eh xu,I5{El(100043 Eo,hj,xu);n(100044 Eo,eb,fP);n(100045 Eo,tj,o9(qx,0 Ep(100046 Eo,hp,qx);n(100047 Eo,hi,xv);n(100048 Eo,ti,gs);Em xt(m G9<pR>Fi pR*)K;
EQ(Ip EG Ip){Y->fi=Y->Fn(Ip;GS Fq(m(kx(IE ' '),o6(m(&au),Y->fi,bC({})))))ER=Q;o Y;}ai xs(){ai Q,an,sl,nh,yv,ni,fU;m aN,a9,di,cn,yw,yx=aq;El(24);Q=vn()I1(l5()-wI);sl=Q;nh=an;dq{n(26);yv=vi(vn(),nh);n(27);a9=BG(aE("/proc/self/stat"),aE("rb"),GW Ih,B,HK;di=AV(a9);cn=B;dq{yw=di;n(29);(yx=ks(aa(m3(aa(rW(m2(yw),zz(")")),2)),19),aq));E9{cn=c0;}n(29);cn=AW(a9,cn EH!cn ES){by(cn FA(30);ni=(fU=Bm(bt(pM)),(fU-cd(pr(ff(yx,"ticks",oB),DV))Ep(31 EH(yv<=ni)&&(ni<=((nh+sl)+gY(DW)))){o x(ni);}E9{aN=FM(33 EH l4(aN,GB{m(&hI),m(&bd),m(&hH),m(&iR)}))){}aI{by(aN)IY(35)EA vi(sl,nh)EE qv(Eh ch){a1*sm;El(200074);sm=i4({IE 'U'),e4(Fk,fx)),IE 'D'),Fk,fx),IE 'L'),GW,IE 'R'),1});
n(200075 EH!vp(sm,ch FV(200076)EK{go({aE("direction must be 'U', 'D', 'L' or 'R', not "),dC(fe(ch))})})FA(200077)EA pc(sm,ch)EE qu(Eh d5,m xr)GT,an,bo,sn,yy,ie,bX,aN,a9,aR;ai cE;El(100126);Q=Fk,nH)I1 Fk,nB);bo=Q;sn=an;n(100127);yy=aa(sn,(-1));n(100128)Ev d5 EB n(100129);ie=m(BS(sn,aV(kQ(bo),yy),0 Ih Ep(100130);cE=(aR=e4(xr),(gY(aR)*B7(a0(1,kQ(bo)),aq)Ep(100131);bX=b1(aa(s(r,nE),ie))({bo,cE});n(100132);aN=Fk,hp);bE(aN,ie,W<c4>(aa(aN,ie),1));p(bX ES){de;}n(100135 EH ds(bX,cE FV(100136)EK{go({aE("move "),dC(ie),aE(" went above its allowance: return None instead")})})FA(100137);a9=Fk,hi);bE(a9,ie,W<c4>(aa(a9,ie),1));n(100138 Eo,eb,G5(Fk,eb),bX Ep(100139 EH cD(s(r,eb),s(r,hk))){
n(100140 Eo,hj,rV(r));n(100141 Eo,hk,Fk,eb HN}Em xq(m G9<pQ>Fi pQ*)K;EQ(JW EG JW){Y->a3=Y->Fn(JW;GS s(Y->a3,dk)ER=Q;o Y;}m xo(af*fk,m xp){T*Q,*yz,*aN;m yA,an,aR;El(2000017 EH cD(bz(mD),DT)&&kt(aE("CONTESTKIT_PROGRESS"),pL)){n(2000018 G1(mD,fk);Q=ED;n(Ip E5(xp);aU.Fb(Ip){yA=Fn(2000019 G1(Q,Fq(m(kx(IE ';'),xt(ei(yA))))HN yz=Q;n(2000020)I1 s(IE '|'),nX);aN=aF({aE("[progress]"),fk});hR(aN,yz);aR=b1(an)({aN}),pF(bC({aR})Ih,lR,Im;}Em xn(Eh FN{El(1500105)EA rU(s(r,fr),fj(bo,bz(s(s(r,fr),bN))))EE qt(Eh ak){m ig;El(1400124);ig=g8(r,ak,s(r,dH),s(r,dH),0);
n(1400125 EH ds(ig,0)Gp FA(1400127)J9 n(1400128);kO(r,ce(1,ak))EA ig EE xm(HP{m ak,a3,er,nj;JP;nj=0;n(1400073)Ev bz(Fk,bN))EB ak=FL(1400074)GG(1400075)Fx s(a3,dk)FS er=I9(1400076);bE(s(r,le),W(nj,er),aa(s(a3,lk),a0(a0(s(a3,dk),1),er)));}n(1400077);nj=G5(nj,s(a3,dk)FA(1400078)EA Fk,le)EE qs(HP{El(JW EA o9(xq(ei(Fk,bN))),0)EE qr(Eh aK,m ch){m eS;El(200081);eS=rT(r,ch);n(200082);aK=be<im>(aK,Fk,dG Ep(200083)EA be((ds(eS,0)?ce(aK,eS):dt(aK,e4(eS))),s(r,dG)));}N qq(Eh eR){ai hb,fU;N yB;m aR,dS,yC;El(100156 Eo,gC,0.0);n(100157 EH Fk,jG)ES){
n(100158 Eo,fs,DR);}aI{n(100160);hb=mO();n(100161 EH fJ(hb,s(r,jG))){o x(ay FA(100163);yB=((hb-gY(Fk,lh)))<DS);n(100164 Eo,fs,(yB?eL(W(iG(aV(s(r,fs),9),8),1),DU):W(iG(s(r,fs),2),1)Ep(100165 Eo,lh,hb);n(100166 Eo,gC,(fU=(hb-gY(Fk,lf))),km(fU,gY(a0(s(r,jG),s(r,lf)))))FA(100167 EH!Fk,he)ES){n(100168 EH fJ(eR,s(r,he))){o x(ay FA(100171 Eo,fs,(aR=Fk,fs),dS=a0(s(r,he),eR),yC=W(iG(s(r,he),100),1),eL(eL(aR,dS),yC)Ep(100172 Eo,gC,hV(s(r,gC),cd(pr(eR,s(r,he)))))GE(HK;}ai mO(){ai fU;JP;p(!(ky->v!=0 FV(18 G1(ky,(fU=l5(),(fU-xs()))FA(19)EA(fU=l5(),(fU-gY(aa(ky,0))))EE xl(m G9<pP>Fi pP*)K;
EQ(100105)EG 100105)){Y->an=Y->Fn(100105 Ez(Y->an);Y->g2=E3}GS Bc(Y->g2,io,aE(""))ER=Q;o Y;}I6){ai hb;af*yD;El(1900014 EH!(fJ((aM(cP)?cP:m(0)),0)&&az FV(1900015)EK{aE("a budget cannot be negative")}HN p(cP ES&&az Gp FA(1900018);hb=mO();n(1900019 EH(aM(cP)&&gl(cP,hb))&&(!pn(mC,mN)FV(1900020 G1(mC,mN);n(1900021);yD=go({aE("warning: "),dC(mN),aE(" has no time: seconds="),dC(cP),aE(" counts from the start of the process, and has passed. duration= counts from the call.")}),pF(bC({yD})Ih,lR,Im GE(cP);}ai xi(ja*F6 xj){El(100055)EA(gY(aL->h1)*o1(cd(pr(aL->jg,aL->h1)),gY(xj)))EE mM(){JP EA m(&cI)EE xg(GA,m DX){m gr,an,yE,a9,g2,eV,cO,eR,yF,aR;
T*Q,*h6,*aN,*gs;El(100087);gr=xk(aE("anneal"),cP,mL EH gr ES&&HK{n(100089)EK{aE("give a budget: seconds=, duration= or iterations=")}HN Q=ED;n(100092)E5(bR);aU.Fb(100092)){an=Fn(100092 Ez(an);yE=Fw;}aO(Q,Cj(yE HN h6=Q;n(100093 EH!(ds(o9(h6,0),0)&&fJ(vm({h6}),0)FV(100094)EK{aE("moves need weights of 0 or more, and one above 0")}HN aN=ED;n(100095)GF(bR);d7.Fb(100095)){a9=d7.Hj(100095 Ez(a9);g2=E3}aO(aN,g2 FA(100095);eV=rO(p6,fP,h6,aN,ji,kE);eR=0;gs=aF({GB{0,fP,fP})});n(100098);cO=rP(p7,gr,d5);GQ(100099 EH!aM(rQ(cO,eR))JK(100100 EH fJ(aV(s(cO,gC),DQ),bz(gs))){n(100101 G1(gs,GB{Jn})FA(100102);rR(eV,s(cO,fs),b1(xh)({s(cO,gC)}));n(100103);eR=G5(eR,s(cO,fs)FA(100104 G1(gs,GB{Jn}Ep(100105);yF=xl(ei(bR));
n(100106);xo(aE("anneal"),GB{aF({aF({eR})}),gs,(aR=s(eV,hp),o5(bC({aR,s(eV,hi),yF}),Im)}Ep(100107)EA rS(p8,s(eV,hj),s(eV,hk),s(eV,hp),s(eV,hi),gs)EE xf(m h1,m jg){Fe(ja)))ja;Y->h1=h1;Y->jg=jg;El(100053 EH!(ds(Y->h1,0)&&ds(Y->jg,0)FV(100054)EK{aE("a geometric schedule needs temperatures above 0")}))GE(Et "<lambda> progress" J1,ae(xi((ja*)f->dy,a[0])),Y))EE xe(m G9<pO>Fi pO*)K;EQ(JX EG JX){Y->er=Y->Fn(JX;GS aa(pX,Y->er)ER=Q;o Y;}m fj(m bo,m xd){El(1500026)EA dt(aV(jl(bo,30),xd),30)EE qp(Eh Jm{El(300044)GN)EE qo(Eh aK){El(200069 EH aM(be(aK,fg(s(r,dG))))){
n(200070)EK{go({aE("board has bits outside the "),dC(Fk,hl)),IE 'x'),dC(Fk,f3)),aE(" grid: use `& grid.full`")})}HN Em xc(Eh Jj{El(200043 EH!((gl(0,fi)&&cD(fi,s(r,hl)))&&(gl(0,g5)&&cD(g5,s(r,f3)))FV(200044)Hu&hH))({go({aE("cell ("),dC(fi),aE(", "),dC(g5),aE(") is outside the "),dC(Fk,hl)),IE 'x'),dC(Fk,f3)),aE(" grid")})})FA(200045)EA W(aV(fi,s(r,fx)),g5))Is*xb(m dg){m aR;El(JX EA Fq(m(kx(IE 10),xe(ei((aR=s(dg,hj),eM(aR,B,ks(s(dg,eb),aq),B)))))))EE xa(){JP;Em w9(Kf{El(1800020);((mM(),Im,HK,az;n(1800021)EA rN(mE,bA)EE w8(){JP;Em w7(m jh)GT,fl,dF,ih,an,aR;T*b2;JP;dq{n(900018);{aC aY=cJ<3>(Ae(o6(m(&en),m3(rL(jh,aE(U"\xfeff"))),bC({})),2,0));fl=Fw;dF=E3 ih=aY.n[2];}
E9{Q=FM(900019 EH l4(Q,m(&bd)FV(900020)I1 b1(m(&bd))({aE("expected whole numbers: `N M`, then M lines of `row column`")});by(an);}aI{by(Q)IY(900021 EH cD(dF,2)||d4(bz(ih),aV(2,dF))){n(900022)EK{go({aE("expected M = "),dC(dF),aE(" cells (2 or more), found "),dC(bz(ih)),aE(" numbers")})})FA(900023);b2=gj((aR=eM(ih Ih,2),o5(bC({aR,eM(ih,1,B,2)}),Im Ep(900024 EH(cD(vm({ih}),0)||fJ(o7({ih}),fl))||cD(bz(wb(b2)),dF)){n(900025)EK{go({aE("expected distinct cells, with rows and columns from 0 to "),dC(a0(fl,1))})})FA(900026)EA rM(p5,fl,b2)EE w6(m bG Gt{m bR,aR,dS;T*yG;El(1700040);bR=rJ(p1,bG);n(1700041)EA(aR=rK(bG),yG=aF({GB{DJ,s(bR,nP)}),GB{DK,s(bR,tg)}),GB{DL,s(bR,lv)}),GB{DM,s(bR,tv)}),GB{DN,s(bR,ls)})}),dS=s(bG,tz),xg(aR,yG,dS,l0(p4,g4),cP,B,d5,0,B)));
}m qn(Eh bo){El(1500108)EA aa(s(s(r,fr),lm),fj(bo,s(s(r,fr),ft)))EE qm(Eh Jk E2,H4{m nk,dE,ci;El(1400228);nk=Fk,hf);n(1400229);dE=rF(nk,m1(r,ak,aD,aH),bh);n(1400230);ci=rG(nk,dE,cN);n(1400231 EH!aM(ci FV(1400232);ci=rH(s(r,ev),m0(r,ak,aD,aH),bh,cN);n(1400233);rI(nk,dE,cN,ci)GE(ci EE ql(Eh Jk E2){m jv;El(1400195);jv=aa(s(s(r,hf),bN),ak);n(1400196 EH ds(ak,HB FV(1400197);jv=JV(jv,aa(s(s(r,hf),cw),s(aD,cj))FA(1400198 EH ds(ak,In FV(1400199);jv=JV(jv,aa(s(s(r,hf),cw),s(aH,cj)))GE(jv EE qk(Eh Jk a4){m d8;JP;d8=0;GQ(1400190 EH!(cD(d8,wG)&&aM(eT(s(r,ev),aa(aa(s(r,it),ak),d8),a4))))dA;
n(1400191);d8=W(d8,1)GE(d8 EE qj(Eh h5){m ak,aK;JP;GQ(1400179 EH!aM(h5)JK(1400180);ak=a0(eU(h5),1);n(1400181);h5=JV(h5,HY Ep(1400182);aK=rE(s(r,ev),aa(s(r,hn),W(ak,1)),aa(aa(s(r,it),ak),0));n(1400183 EH d4(aK,aa(s(r,hn),ak))){n(1400184);bE(s(r,hn),ak,aK);n(1400185);h5=HD(h5,dt(HY),1 HN}Em qi(Eh E2)GT,an,so,sp;El(1400145);Q=ce((-2),HB)I1 ce((-2),In);so=Q;sp=an;n(1400146 EH d3(s(aD,cj),s(aH,cj))){n(1400147)EA be(aa(s(r,f2),s(aD,cj)),gn(so,sp))FA(1400148)EA bW(be(aa(s(r,f2),s(aD,cj)),so),be(aa(s(r,f2),s(aH,cj)),sp))EE qh(Eh E2){m sq;El(1400140);sq=a0(bz(s(r,bN)),1);n(1400141)EA(d3(s(aD,cj),s(aH,cj))?eL(hV(s(aD,bu),s(aH,bu)),sq):sq));
}m qg(Eh E2){m aR,dS;N ia;El(1400132)EA(dS=(ia=fM(aH,Fk,dH)),(aM(ia)?m(ia):(aR=In,d2(aR,HB,b7)))),(aM(dS)?dS:d2(s(s(aa(s(r,bN),s(aH,bu)),eZ),bT),mB,eA)))EE qf(Eh bF,m gr)GT,an,bR,aK,ii;El(1200141);Q Ic I1 aa(s(r,jD),gr);bR=Q;aK=an;n(1200142)Ev bR EB ii=FL(1200143);aK=rD(r,aK,aa(aa(s(r,iv),bF),ii),aa(s(r,jI),a0(W(bR,pW),ii)))GE(aK EE qe(Eh bh,m bF){El(1200125)EA(cD(bF,s(bh,bT))?aa(s(r,jD),aa(s(bh,cw),bF)):aa(s(r,hg),s(bh,gE)))EE qd(Eh a4,m ch){El(1200067)EA aa(s(r,lg),W(aV(4,a4),ch))EE w5(Eh aK){El(200064);kR(r,aK);n(200065)EA m(pw(vN(aK),IE '1')Ih)));
}T*w4(Eh aK){af*gv;T*dg;m ak;El(200053);kR(r,aK);n(200054);gv=Fq(eM(vN(aK)Ih,GW));dg=ED;n(200056);ak=m(pv(gv,IE '1')Ih));GQ(200057 EH!fJ(ak,0)JK(200058 G1(dg,Cb(ak,Fk,fx)Ep(200059);ak=m(pv(gv,IE '1'),W(ak,1),B))GE(dg EE w3(Eh Jj{El(200049)EA ce(1,rC(r,fi,g5))EE w2(m h4,m cr Gt{T*Q;m fO,bG,aR;JP;Q=ED;n(1700029)E5(s(h4,jO));aU.Fb(1700029)){fO=Fn(1700029 G1(Q,l0(s(s(cr,dU),hm),fO)FA(1700029);bG=rB(p0,cr,Q);n(1700030)EA(aR=ff(p2,"improve"),w6(bG,cP,d5,g4))EE w1(){m jh,Q,h4=aq,sr=aq,an,dw,cr,g4;El(1600021);jh=rx(m2(s(oE,tc)),aE("replace"));n(1600022 EH!aM(ry(jh))Gp);}dq{n(1600025);h4=w7(jh);E9{Q=FM(1600026 EH l4(Q,m(&bd))){
sr=Q I1 B;dq{n(1600027);Dl(go({aE("error: standard input: "),dC(ff(sr,"error",oB))}));E9{an=c0;}sr=aq;p(!an ES){n(1600027);by(an);}}aI{by(Q)IY(1600028);w8();n(1600029);dw=w9(rz(p3,s(ff(h4,"case",oB),lw),s(h4,lw)));n(1600030);cr=rA(pZ,dw);n(1600031);xa();n(1600032);g4=(lZ(dw,mE)?GB{pU,pV}):GB{DO,DP}Ep(1600033);pF(bC({xb(w2(h4,cr,DI,B,g4))})Ih,B,Im;Em w0(Eh FN{m bG,aD,nl,gr,yH,ak,a3,b3,aR;El(1500084);bG=Fk,fr);n(1500085 EH!Ji)Gp FA(1500087);aD=kP(r,bo);n(1500089);nl=be(aa(s(bG,f2),s(aD,cj)),ce((-2),s(aD,bu)));n(1500090);gr=((aM(nl)&&aM(Kv,10)))?eU(be(nl,e4(nl))):bz(s(bG,bN)Ep(1500091);yH=d2(kQ(bo),DH,eA);n(1500092)Ev wF EB n(1500093);ak=Kv,gr);n(1500094);a3=aa(s(bG,bN),ak);
n(1500095);b3=Kv,W(s(s(a3,eZ),bT),1));n(1500096 EH aM(yH)||aM(eT(s(r,is),aa(s(a3,lp),b3),s(aD,cj))FV(1500097);b3=a0<lb>(b3,(aR=d2(ak,HB,b7),(aM(aR)?d2(b3,s(aD,fw),hz):aR)Ep(1500098 EH d4(ak,s(aD,bu))||d4(b3,s(aD,fw))){n(1500099);jk(s(r,gy),ak,b3,s(aD,cj));n(1500100)EA jm(bG,aD,s(r,gy),cE));}}}Em wZ(Eh FN{m bG,aD,a4,ch;El(1500065);bG=Fk,fr);n(1500066 EH!Ji)Gp FA(1500068);aD=kP(r,bo);n(1500069);a4=s(aD,cj);n(1500070);ch=Kv,4);n(1500071)Ev(aM(Kv,3))?m(1):W(1,fj(bo,6)))EB n(1500072 EH d4(a4,mA)){n(1500073);a4=kM(s(r,is),a4,ch)IY(1500074 EH d4(a4,mA)&&(!aM(Kv,4))FV(1500075);a4=kM(s(r,is),a4,fj(bo,4));}n(1500076 EH d3(a4,mA)||d3(a4,s(aD,cj))){
o x(B FA(1500078);jk(s(r,gy),s(aD,bu),s(aD,fw),a4);n(1500079)EA jm(bG,aD,s(r,gy),cE)EE wY(Eh FN{m bG;El(1500057);bG=Fk,fr);n(1500058 EH!Ji)Gp FA(1500060)EA jm(bG,kP(r,bo),s(bG,dH),cE)EE wX(Eh FN{m bG,Q,Ia,ss,st,yI,cr,nm,ak,a3,er,a4;El(1500041);bG=Fk,fr);n(1500042);Q=s(bG,bN)I1 Fk,nF);aN=s(bG,hn);a9=Fk,is);ss=Q;st=an;yI=aN;cr=a9;n(1500043)Ev wF EB n(1500044);nm=jl(bo,31);n(1500045);ak=dt(aV(dt(nm,21),bz(ss)),10);n(1500046);a3=aa(ss,ak);n(1500047);er=dt(aV(be(dt(nm,13),255),s(a3,dk)),8);n(1500048);a4=W(aa(s(a3,lx),er),aa(st,dt(aV(be(nm,8191),bz(st)),13)));n(1500049 EH aM(eT(cr,aa(yI,ak),a4)FV(1500050);jk(s(r,gy),ak,aa(s(a3,ll),er),a4);
n(1500051)EA jm(bG,s(bG,dH),s(r,gy),cE));}}Em wW(Eh ak){m a3,nn,Q,Ia,aR;El(1400258)GG(1400259)Ev s(a3,gD)EB nn=FL(1400260);Q=Fk,f2)I1 aa(s(a3,jN),nn);bE(Q,an,(aR=aa(Q,an),be<im>(aR,fg(ce(1,ak)))));}n(1400261);rw(s(r,ev),aa(s(r,ea),ak),a3,aa(s(r,it),ak));n(1400262)Fx s(a3,gD)FS nn=I9(1400263);aN=Fk,f2);a9=aa(s(a3,jN),nn);bE(aN,a9,(aR=aa(aN,a9),bW<eX>(aR,ce(1,ak))));}Em wV(Eh gq,m E2){m ak,yJ,bh,b3;El(1400238 EH!fM(aD,Fk,dH)FV(1400239);mY(s(aa(s(r,bN),s(aD,bu)),eZ),s(aD,fw));}n(1400240 EH!fM(aH,Fk,dH)FV(1400241);mZ(s(aa(s(r,bN),s(aH,bu)),eZ),s(aH,fw),s(aH,cj));
}n(1400242)Ht{W(eL(s(aD,bu),s(aH,bu)),1),W(mW(r,aD,aH),1),1 FO{ak=c3.Hj(1400243);yJ=s(s(aa(s(r,bN),a0(ak,1)),eZ),bT);n(1400244);bE(s(r,ea),ak,(aM(yJ)?m0(r,ak,aD,aH):aa(s(r,ea),a0(ak,1))));n(1400245);bE(s(s(r,hf),bN),ak,m1(r,ak,aD,aH));}n(1400246 Eo,ft,0);n(1400247)Ib jt=0,si=aX(bz(Fk,bN)));jt<si;jt++){ak=bb(jt);n(1400248 EH aM(be(dt(gq,ak),1)FV(1400249)J9}n(1400250);bh=s(aa(s(r,bN),ak),eZ);n(1400251)Ib su=0,D1=aX(JC);su<D1;su++){b3=bb(su);n(1400252);jk(aa(s(r,lm),s(r,ft)),ak,b3,aa(s(bh,cw),b3));n(1400253 Eo,ft,G5(Fk,ft),1 HN}n(1400254);kO(r,be(gq,s(r,ld)));Em wU(Eh Jk E2,m g3){m a3,bh,cN,ci;JP;
n(1400214)GG(1400215);bh=s(a3,eZ);n(1400216 EH d3(ak,s(aD,bu))||d3(ak,s(aH,bu))){n(1400217);bh=Fk,nD);n(1400218);ru(bh,s(a3,eZ));n(1400219 EH d3(ak,s(aD,bu))){n(1400220);mY(bh,s(aD,fw));}n(1400221 EH d3(ak,s(aH,bu))){n(1400222);mZ(bh,s(aH,fw),s(aH,cj))IY(1400223);cN=eL(W(s(a3,dk),g3),s(s(r,ev),gz));n(1400224);ci=rv(r,ak,aD,aH,bh,cN);n(1400225)EA(ds(ci,cN)?W(g3,1):a0(ci,s(a3,dk)))EE wT(Eh Jk E2){II;El(1400204);aT=aa(s(r,ea),ak);n(1400205 EH ds(ak,HB FV(1400206);aT=h8(s(r,ev),aT,s(aD,cj));}n(1400207 EH ds(ak,In FV(1400208);aT=h8(s(r,ev),aT,s(aH,cj))GE(aT EE wS(Eh es,m E2,m cO)GT,bX,k1,k2,aN,g3,ak,aR;N no,an;JP;Q=0;bX=Q;k1=Q;n(1400154);k2=(aR=HB,d2(aR,In,b7));
n(1400155 EH(!aM(k2))&&(!fM(aD,Fk,dH))FV(1400156);bX=g8(r,s(aD,bu),aD,aH,cO);n(1400157 EH ds(bX,cO)){o x(bX)IY(1400159 EH(!aM(k2))&&(!fM(aH,Fk,dH))FV(1400160);k1=a0(1,mX(r,s(aH,bu),s(aH,cj)));}n(1400162);no=(!fM(aH,Fk,dH)Ep(1400163 EH((no&&(!aM(k2)))&&(!fM(aD,Fk,dH))))&&gl(W(bX,k1),cO FV(1400164)Gg I1 ay;aN=0;no=an;k1=aN;}n(1400166);g3=a0(W(cO,aV(DG,k2)),k1);GQ(1400167 EH!(aM(es)&&gl(bX,g3))JK(1400168);ak=a0(eU(es),1);n(1400169);es=JV(es,HY Ep(1400170);bX=G5(bX,g8(r,ak,aD,aH,a0(g3,bX))FA(1400171 EH ds(bX,g3 FV(1400172)EA W(cO,1))JF no){n(1400174)Gg GE(bX EE wR(Eh E2,m cE){m sv,es,Q,gw,np,Ia,cr,a4,eQ,ak,cO,yK,bX,gq,ig;
El(1400086 EH!aM(rq(r,aD,aH))Gp FA(1400088);sv=bW(ce(1,s(aD,bu)),ce(1,s(aH,bu)));n(1400089);es=be(rr(r,aD,aH),fg(sv));Q=0;gw=Q;np=Q;n(1400091)I1 Fk,ev);aN=s(aH,cj);a9=Fk,it);cr=an;a4=aN;eQ=a9;n(1400092)Ht{W(s(aH,bu),1),W(mW(r,aD,aH),1),1 FO{ak=c3.Hj(1400093 EH aM(eT(cr,aa(aa(eQ,ak),0),a4)FV(1400094);gw=HD(gw,HY Ep(1400095);np=G5(np,mX(r,ak,a4));}Fo n(1400096),!(aM(be(ak,3))||aM(eT(cr,aa(s(r,hn),ak),a4)))){dA IY(1400099);cO=W(ks(cE,aq),np);n(1400100);yK=(aM(es)?m((!aM(be(es,a0(es,1))))):es);n(1400101 EH(fM(aD,Fk,dH))&&gl(cO,1))||(fM(aH,Fk,dH))&&aM(yK)FV(1400102 Eo,jF,G5(Fk,jF),1 Ep(1400103 EH aM(mf(Fk,jF),DF))Gp)IY(1400105);bX=rs(r,es,aD,aH,cO);n(1400106 EH ds(bX,cO)){
o x(B FA(1400108);gq=bW(sv,es);n(1400109);gw=be<im>(gw,fg(gq));GQ(1400110 EH!aM(gw)JK(1400111);ak=a0(eU(gw),1);n(1400112);gw=JV(gw,HY Ep(1400113);ig=g8(r,ak,aD,aH,(-1));n(1400114 EH cD(ig,0)){n(1400115);bX=G5(bX,ig);n(1400116);gq=HD(gq,HY HN}n(1400117 EH ds(bX,cE)Gp FA(1400119);rt(r,gq,aD,aH)EA bX EE wQ(Eh a3,m bF,II,m qc,m fO)GT,an,k3,gt,yL,ch,nq,ij,c1,fk;El(1200152 Eo,jE,DB(Dz(Dy(Fk,jE),5),m(1)),1021 Ep(1200153);Q=Fk,lg)I1 Fk,jE);k3=Q;gt=an;n(1200154)Ev 4 EB yL=FL(1200155);ch=be(W(gt,yL),3);n(1200156);nq=gn(ch,1);n(1200157);ij=aa(k3,W(aV(4,fO),ch));n(1200158);c1=aa(k3,W(aV(4,fO),nq));fk=DD;n(1200160 EH!aM(eT(r,qc,c1)FV(1200161 EH aM(eT(r,aT,ij))){de;
}fk=wE;GQ(1200164 EH!(aM(eT(r,aT,c1))&&(!aM(eT(r,qc,c1))))JK(1200165);c1=aa(k3,W(aV(4,c1),nq))IY(1200166 EH aM(eT(r,aT,c1)FV(1200167);mV(a3,W(fk,ch),c1,bF);n(1200168 EH d3(fk,wE)&&d4(ij,mA)){n(1200169);kL(a3,ij);}GQ(1200170 EH!d4(fO,c1)JK(1200171);fO=aa(k3,W(aV(4,fO),nq));n(1200172);kL(a3,fO)GE(c1)IY(1200174)Hu&un))({aE("BFS reached a cell that no action leads to")})EE wP(Eh aT,m bF,m eQ){m bR,Q,an,ij,yM,d8,sw,ii;El(1200130);bR Ic;n(1200131);Q=aa(s(r,iv),bF)I1 Fk,jI);ij=Q;yM=an;n(1200132)Ev eL(a0(bR,1),bz(eQ))EB d8=FL(1200133);sw=a0(a0(bR,d8),2);n(1200134)Fx W(sw,1)FS ii=I9(1200135);bE(eQ,d8,rp(r,aa(eQ,d8),aT,aa(ij,ii),aa(yM,a0(sw,ii))));}}Em wO(Eh aT,m a3,m eQ){m bh,a6,bF,dg,Q,an,d8,aN,a4,bR,g2,sx,ch;
El(1200095);bh=s(a3,eZ);n(1200096 Ii 1200097)Ev W(s(bh,bT),1)EB bF=FL(1200098);dg=rk(r,aT,a6,rj(r,bh,bF),s(r,gz),aa(s(r,iv),bF));p(!(!dg ES FV(1200099)Hu&un))({})FA(1200100 Ez(dg);Q=Fw I1 E3}bE(s(r,ir),bF,Q);a6=an;n(1200101 EH cD(bF,s(bh,bT))){n(1200102);aT=h8(r,aT,aa(s(bh,cw),bF))IY(1200104)Fx bz(eQ)FS d8=I9(1200105);bE(eQ,d8,s(r,gB));}aN=0;n(1200107);A(a3,dk,aN);A(a3,gD,aN);n(1200108);a4=s(bh,gE);n(1200109);kL(a3,a4);n(1200110);y(e5 sy={JC,GW,GW};sy.cW;sy.e6()){bF=sy.Hj(1200111);bR Ic;n(1200112);rl(r,aT,aa(s(r,hg),a4),s(r,gB),W(W(bR,pW),1),s(r,jI));n(1200113);rm(r,aT,bF,eQ);n(1200114);bE(s(a3,lp),bF,rn(r,bF,a4));
n(1200115);y(e5 sz={a0(bR,1),GW,GW};sz.cW;sz.e6()){g2=sz.Hj(1200116);a4=ro(r,a3,bF,aT,aa(aa(s(r,iv),bF),g2),a4);}n(1200117 EH aM(bF FV(1200118);sx=aa(s(bh,cw),a0(bF,1));n(1200119);aT=h8(r,aT,sx);n(1200120)Ib ju=0,sk=aX(4);ju<sk;ju++){ch=bb(ju);n(1200121 EH d3(kM(r,a4,ch),sx)){n(1200122);mV(a3,W(DE,ch),a4,a0(bF,1));}}}}Em wN(Eh aT,H4{m a6,ci,bF,a4,dg,bR;El(1200076 Ii 1200077);ci=JC;n(1200078)Ev ci EB bF=FL(1200079);a4=aa(s(bh,cw),bF);n(1200080);dg=mU(r,aT,a6,aa(s(r,jD),a4),a0(cN,ci));p(dg ES){n(1200082)EA W(cN,1)FA(1200083 Ez(dg);bR=Fw;a6=E3}n(1200084);ci=G5(ci,bR);n(1200085);aT=h8(r,aT,a4);}n(1200086);dg=mU(r,aT,a6,aa(s(r,hg),s(bh,gE)),a0(cN,ci));n(1200087)EA(dg ES?W(cN,1):W(ci,aa(dg,0))));
}m dD(m dv){JP EA dv EE wK(){m dQ,Q,yN=aq,Ia,di,fp,cQ,fV,eW,yO,fW,nr,k4,k5,ns,fS,ik,jw,il,k6,k7,fq,gx,cv,jq,D2=aq,ha,D3=aq,yP,D4=aq,yQ,D5=aq;T*cn;af*fk,*ch;El(11);wI=l5();ky=ED;mC=ED;mD=ED;n(100032);ns=FB "contestkit.annealing.Annealed" GU{hj,eb,tj,hp,hi,ti},1 Ep(100035);A(ns,bS,Et "__init__ self best cost tried accepted history",6,2,ae(qw(a[0],a[1],a[2],a[3],a[4],a[5]))EM(ns));p8=ns;p4=Et "geometric hot cold",2,dW,ae(xf(a[0],a[1]))Ep(100110);k4=FB "contestkit.annealing._Chain" GU{nB,nE,nL,nH,eb,hk,hj,hp,hi},1 Ep(100113);A(k4,bS,Et "__init__ self cost weights moves snapshot seed",6,3,ae(qy(a[0],a[1],a[2],a[3],a[4],a[5])))Ep(100125);A(k4,tw,Et "run self iterations temperature",3,4,ae(qu(a[0],a[1],a[2]))EM(k4));p6=k4;n(100144);k5=FB "contestkit.annealing._Budget" GU{jG,he,lf,lh,fs,gC},1));
n(100147);A(k5,bS,Et "__init__ self seconds iterations",3,5,ae(qz(a[0],a[1],a[2])))Ep(100154);A(k5,tn,Et "next_batch self done",2,6,ae(qq(a[0],a[1]))EM(k5));p7=k5;kz=ED;n(200011);eW=FB "contestkit.grid.Grid" GU{hl,f3,fx,dG},1 Ep(200018)HZ,bS,Et "__init__ self height width",3,7,ae(qA(a[0],a[1],a[2])))Ep(200041)HZ,hm,Et "index self row column",3,8,ae(xc(a[0],a[1],a[2])))Ep(200047)HZ,cj,Et "cell self row column",3,9,ae(w3(a[0],a[1],a[2])))Ep(200051)HZ,cw,Et "cells self board",2,10,ae(w4(a[0],a[1])))Ep(200062)HZ,bT,Et "count self board",2,11,ae(w5(a[0],a[1])))Ep(200067)HZ,te,Et "check self board",2,12,ae(qo(a[0],a[1])))Ep(200072)HZ,tp,Et "offset self direction",2,13,ae(qv(a[0],a[1])))Ep(200079)HZ,lv,Et "shift self board direction",3,14,ae(qr(a[0],a[1],a[2])))Ep(200090)HZ,tm,Et "neighbours self board",2,15,ae(qH(a[0],a[1])))));
cC(Gl(eW));p3=eW;n(300028);fW=FB "contestkit.backends.Backend" GU{dU},1 Ep(300031)I0,bS,Et "__init__ self grid",2,16,ae(xw(a[0],a[1])))Ep(300034)I0,lq,Et "pack self board",2,17,ae(qI(a[0],a[1])))Ep(300038)I0,jP,Et "unpack self packed",2,18,ae(xx(a[0],a[1])))Ep(300042)I0,f1,Et "holds self packed index",3,19,ae(qp(a[0],a[1],a[2])))Ep(300046)I0,ix,Et "toggle self packed index",3,20,ae(xy(a[0],a[1],a[2])))Ep(300050)I0,nR,Et "compile self function arity",3,21,ae(qJ(a[0],a[1],a[2])))Ep(300057)I0,nS,Et "compile_search self rule",2,22,ae(qK(a[0],a[1])))Ep(300066);cC(Gl(fW));yO=fW;n(400013);cv=FB "contestkit._recording.Node" GU{eu,dl,fv,fu,bT,cs},1 Ep(400019)Gf,bS,Et "__init__ self graph possible operator *operands count",iF,23,ae(kI(a[0],a[1],a[2],a[3],a[4],a[5])),0,{0})Ep(400028)Gf,k8,Et "__and__ self value",2,24,ae(x1(a[0],a[1])))));
n(400037)Gf,jz,Et "__or__ self value",2,25,ae(x2(a[0],a[1])))Ep(400041)Gf,lc,Et "__xor__ self value",2,26,ae(x3(a[0],a[1])))Ep(400045)Gf,sD,Et "__invert__ self",1,27,ae(x4(a[0])))Ep(400048)Gf,sE,Et "__lshift__ self count",2,28,ae(x5(a[0],a[1])))Ep(400051)Gf,sG,Et "__rshift__ self count",2,29,ae(x6(a[0],a[1])))Ep(400054)Gf,hc,Et "__add__ self value",2,30,ae(x7(a[0],a[1])))Ep(400057)Gf,sF,(ad((jq=i7(cv,k8)))?jq:ff(D2,"__and__")Ep(400058)Gf,nw,(ad((ha=i7(cv,jz)))?ha:ff(D3,"__or__")Ep(400059)Gf,sH,(ad((yP=i7(cv,lc)))?yP:ff(D4,"__xor__")Ep(400060)Gf,nv,(ad((yQ=i7(cv,hc)))?yQ:ff(D5,"__add__")Ep(400062)Gf,sA,Et "__bool__ self",1,31,ae(x8(a[0])))Ep(400065)Gf,k9,Et "__eq__ self other",2,32,ae(x9(a[0],a[1])))))Gf,dT,B);cC(Gl(cv));
eO=cv;n(400069);k7=FB "contestkit._recording.Graph" GU{gA,iw,lt},1 Ep(400072);A(k7,bS,Et "__init__ self full function arity",4,33,ae(q2(a[0],a[1],a[2],a[3])))Ep(400077);A(k7,tl,Et "lift self value",2,34,ae(q6(a[0],a[1]))EM(k7));mI=k7;n(500010);fq=FB "contestkit._gates.Circuit" GU{iq,jH,jK,f0,nA,hh,nO,li},1 Ep(500017)Iu,bS,Et "__init__ self graph",2,35,ae(q3(a[0],a[1])))Ep(500030)Iu,tq,Et "parts self",1,36,ae(q7(a[0])))Ep(500046)Iu,s2,Et "_measure self",1,37,ae(q8(a[0])))Ep(500059)Iu,sS,Et "_gate self node",2,38,ae(re(a[0],a[1])))Ep(500075)Iu,nG,Et "_ordered self node *operators",iF,39,ae(mS(a[0],a[1],a[2])))Ep(500079)Iu,nz,Et "_absorbs self user node *operators",iF,40,ae(mT(a[0],a[1],a[2],a[3])))Ep(500085)Iu,sR,Et "_fits self user node operators",4,41,ae(ri(a[0],a[1],a[2],a[3])))Ep(500089)Iu,nK,Et "_slot self node",2,42,ae(rf(a[0],a[1])))));
cC(Gl(fq));mH=fq;n(600019);fh=FB "contestkit.vectors.Vectors",{yO},{jJ,jP,f1,ix},1 Ep(600022);A(fh,d9,Et "__new__ cls grid",2,43,ae(xz(a[0],a[1])))Ep(600025);A(fh,bS,Et "__init__ self grid",2,44,ae(qB(a[0],a[1])))Ep(600030);A(fh,lq,Et "pack self board",2,45,ae(qL(a[0],a[1])))Ep(600034);A(fh,nR,Et "compile self function arity",3,46,ae(qM(a[0],a[1],a[2])))Ep(600037);A(fh,nS,Et "compile_search self rule",2,47,ae(qN(a[0],a[1]))EM(fh));mE=fh;n(700015);dQ=FB "contestkit._words.splitting._Number",{pY}GU 0))JG,nC,Im JG,sQ,pJ)JG,zk,i4({aE("negative"),(ad((Q=i7(dQ,nC)))?Q:HC JG,d9,Et "__new__ _cls words negative",3,48,ae(xA(a[0],a[1],a[2])),0,{(ad((fS=i7(dQ,nC)))?fS:HC)JG,zn,vX(0))JG,zm,vX(1));
cC(Gl(dQ Ep(800009);gx=FB "contestkit.slides.Slides" GU{sV,ea,jC,ip},1 Ep(800016)J8,bS,Et "__init__ self grid ice",3,49,ae(q4(a[0],a[1],a[2])))Ep(800022)J8,jO,Et "stops self skaters",2,50,ae(q5(a[0],a[1])))Ep(800051)J8,tA,Et "starts self stops",2,51,ae(rg(a[0],a[1])))Ep(800060)J8,tB,Et "stoppers self skaters stops",3,52,ae(q9(a[0],a[1],a[2])))Ep(800071)J8,sM,Et "_check self cells",2,53,ae(ra(a[0],a[1])))Ep(800075)J8,s4,Et "_rightward self skaters",2,54,ae(rb(a[0],a[1]))EM(gx));kB=gx;n(900006);nr=FB "problems.ahc046.case.Case" GU{lw,jO,s8},1 Ep(900009);A(nr,bS,Et "__init__ self size stops",3,55,ae(qC(a[0],a[1],a[2]))EM(nr));p5=nr;dq{n(1000017)Hu&zH))({aE("No module named 'pypyjit'")}));E9{an=FM(1000018 EH l4(an,m(&uo))){}aI{by(an);}}aN=0;a9=4;di=8;cn=ED;n IS)E5(aE("MSA"));aU.Fb IS)){fk=Fq(aU.a8);
n IS)GF(aE("UDLR"));d7.Fb IS)){ch=Fq(d7.a8);n IS G1(cn,go({dC(fk),IE ' '),dC(ch)}HN}pX=cn;n(1100014);ik=FB "problems.ahc046.route.Errand" GU{ho,gE,cw,bT},1 Ep(1100017);A(ik,bS,Et "__init__ self start target",3,56,ae(qO(a[0],a[1],a[2])))Ep(1100023);A(ik,tf,Et "copy_from self other",2,57,ae(qP(a[0],a[1])))Ep(1100030);A(ik,nW,Et "insert self position cell",3,58,ae(qQ(a[0],a[1],a[2])))Ep(1100036);A(ik,lr,Et "remove self position",2,59,ae(qR(a[0],a[1]))EM(ik));mG=ik;n(1100042);jw=FB "problems.ahc046.route.Route" GU{eZ,dk,lk,lx,ll,jN,gD,lp},1 Ep(1100045);A(jw,bS,Et "__init__ self errand longest size",4,60,ae(qS(a[0],a[1],a[2],a[3])))Ep(1100058);A(jw,ts,Et "record self action stand altered",4,61,ae(qT(a[0],a[1],a[2],a[3])))Ep(1100064);A(jw,tu,Et "rely_on self cell",2,62,ae(qU(a[0],a[1]))EM(jw));
p9=jw;n(1200021);fp=FB "problems.ahc046.rink.Rink" GU{dU,lj,nJ,nN,nM,nI,f1,nQ,ly,nU,gB,hg,lg,jD,gz,iv,jI,ir,jE},1 Ep(1200024)It,bS,Et "__init__ self backend",2,63,ae(qD(a[0],a[1])))Ep(1200065)It,ta,Et "beside self cell direction",3,64,ae(qd(a[0],a[1],a[2])))Ep(1200070)It,dk,dD(Et "length self ice errand limit",4,65,ae(wN(a[0],a[1],a[2],a[3]))))Ep(1200090)It,tt,dD(Et "recover self ice route savings",4,66,ae(wO(a[0],a[1],a[2],a[3]))))Ep(1200124)It,sU,Et "_goal self errand leg",3,67,ae(qe(a[0],a[1],a[2])))Ep(1200128)It,sK,dD(Et "_add_savings self ice leg savings",4,68,ae(wP(a[0],a[1],a[2],a[3]))))Ep(1200139)It,sW,Et "_handy self leg end",3,69,ae(qf(a[0],a[1],a[2])))Ep(1200149)It,s7,dD(Et "_undo_move self route leg ice sources stop",6,70,ae(wQ(a[0],a[1],a[2],a[3],a[4],a[5])))EM(fp));
pZ=fp;n(1300013);il=FB "problems.ahc046.lengths.Lengths" GU{cw,bN,iu},1 Ep(1300016);A(il,bS,Et "__init__ self cell_count route_count",3,71,ae(qV(a[0],a[1],a[2])))Ep(1300022);A(il,tk,Et "key self ice_code errand",3,72,ae(qW(a[0],a[1],a[2])))Ep(1300028);A(il,tr,Et "recall self key limit",3,73,ae(qX(a[0],a[1],a[2])))Ep(1300034);A(il,to,Et "note self key limit length",4,74,ae(qY(a[0],a[1],a[2],a[3]))EM(il));qa=il;n(1400023);k6=FB "problems.ahc046.plan.Block" GU{bu,fw,cj},1 Ep(1400026);A(k6,bS,Et "__init__ self route",2,75,ae(qZ(a[0],a[1])))Ep(1400030);A(k6,ty,Et "set self route position cell",4,76,ae(q0(a[0],a[1],a[2],a[3]))EM(k6));kA=k6;n(1400036);cQ=FB "problems.ahc046.plan.Plan" GU{ev,bN,ld,dH,lm,ft,f2,ea,it,hn,hf,jF,nD,le},1 Ep(1400043)F0,bS,Et "__init__ self rink stops",3,77,ae(qE(a[0],a[1],a[2])))Ep(1400066)F0,eb,Et "cost self",1,78,ae(qs(a[0])))));
n(1400070)F0,tz,Et "snapshot self",1,79,ae(xm(a[0])))Ep(1400081)F0,td,dD(Et "change self old new allowance",4,80,ae(wR(a[0],a[1],a[2],a[3]))))Ep(1400122)F0,ls,Et "reroute self index",2,81,ae(qt(a[0],a[1])))Ep(1400131)F0,sX,Et "_has_room self old new",3,82,ae(qg(a[0],a[1],a[2])))Ep(1400138)F0,sZ,Et "_last_affected self old new",3,83,ae(qh(a[0],a[1],a[2])))Ep(1400143)F0,s6,Et "_spoilt self old new",3,84,ae(qi(a[0],a[1],a[2])))Ep(1400151)F0,s1,dD(Et "_losses self spoilt old new budget",5,85,ae(wS(a[0],a[1],a[2],a[3],a[4]))))Ep(1400177)F0,sT,Et "_gather_promising self changed",2,86,ae(qj(a[0],a[1])))Ep(1400187)F0,s5,Et "_saving self index cell",3,87,ae(qk(a[0],a[1],a[2])))Ep(1400194)F0,sN,Et "_code_after self index old new",4,88,ae(ql(a[0],a[1],a[2],a[3])))Ep(1400203)F0,sY,dD(Et "_ice_after self index old new",4,89,ae(wT(a[0],a[1],a[2],a[3]))))));
n(1400212)F0,sP,dD(Et "_difference self index old new most",5,90,ae(wU(a[0],a[1],a[2],a[3],a[4]))))Ep(1400227)F0,s0,Et "_length self index old new errand limit",6,91,ae(qm(a[0],a[1],a[2],a[3],a[4],a[5])))Ep(1400237)F0,sO,dD(Et "_commit self redone old new",4,92,ae(wV(a[0],a[1],a[2],a[3]))))Ep(1400257)F0,s3,dD(Et "_recover self index",2,93,ae(wW(a[0],a[1])))EM(cQ));p0=cQ;mJ=pK;n(1500029);fV=FB "problems.ahc046.moves.Moves" GU{fr,is,gy,nF},1 Ep(1500032)IZ,bS,Et "__init__ self plan",2,94,ae(qF(a[0],a[1])))Ep(1500039)IZ,nP,dD(Et "add self random allowance",3,95,ae(wX(a[0],a[1],a[2]))))Ep(1500055)IZ,tg,dD(Et "delete self random allowance",3,96,ae(wY(a[0],a[1],a[2]))))Ep(1500063)IZ,lv,dD(Et "shift self random allowance",3,97,ae(wZ(a[0],a[1],a[2]))))Ep(1500082)IZ,tv,dD(Et "retime self random allowance",3,98,ae(w0(a[0],a[1],a[2]))))));
n(1500103)IZ,ls,Et "reroute self random allowance",3,99,ae(xn(a[0],a[1],a[2])))Ep(1500107)IZ,sL,Et "_any_block self random",2,100,ae(qn(a[0],a[1]))EM(fV));p1=fV;qb=B;wJ=Et "solve case rink seconds iterations temperatures",5,dW,0,0,{B,B,GB{pU,pV})}));p2=Et "improve plan seconds iterations temperatures",4,dW,0,0,{B,B,GB{pU,pV})}Ep(1600037);w1()EA B);}ac status Id*iL){o A0(iL,[]{uJ({&ky,&mC,&mD,&kz,&pY,&pX,&pZ,&p0,&p1,&wJ,&p2,&p3,&mE,&fh,&p4,&p5,&p6,&p7,&p8,&mF,&p9,&mG,&kA,&qa,&qb,&g1,&mH,&mI,&kB,&mJ,&eO});DC();wL();wM();wK();Ew
}}
int main(int,char**words){return python::status(words);}
