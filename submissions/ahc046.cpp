// Generated from Python by judgepack, whose C++ runtime is model-written.
/*
"""AHC046, Skating with Blocks, by the method of thunder's talk: annealing over bitboard BFS."""

from __future__ import annotations

import sys

from contestkit import Grid, Vectors, fastest_backend
from problems.ahc046.case import parse_case
from problems.ahc046.jit import compile_nothing, compile_sooner
from problems.ahc046.rink import Rink
from problems.ahc046.solver import answer, solve

# Of the 2 s limit. The rest is for a pause of the machine, and for shutting down.
SECONDS = 1.92
# An interpreter needs more of that. It also starts hotter, as it makes few iterations while its JIT warms up.
INTERPRETED_SECONDS = 1.85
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
    if isinstance(backend, Vectors):
        found = solve(case, rink, SECONDS)
    else:
        found = solve(case, rink, INTERPRETED_SECONDS, temperatures=(INTERPRETED_HOT, INTERPRETED_COLD))
    print(answer(found))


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
#define ac int
#define ai double
#define aj const
#define al inline
#define ao struct
#define aw char
#define ay false
#define az true
#define aC auto
#define aH else
#define bf constexpr
#define bm template
#define br nullptr
#define bv sizeof
#define bP while
#define df continue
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
#define uU __builtin_inf
#define vi __builtin_fmod
#define zZ __builtin_frame_address
#define Ab __builtin_constant_p
#define AD __builtin_sub_overflow
#define AE __builtin_add_overflow
#define AM __builtin_mul_overflow
#define A6 __builtin_copysign
#define Ee ,[](N*f,J a)->m{o
#define Ef );o ax(q.av,q.K,q.M,{u.n[0]
#define Eg );}));S
#define Eh u.n[0],u.n[1
#define Ei m r,m
#define Ej a,m b
#define Ek (a[0]
#define El p(q.M==
#define Em Z x;n
#define En o x(B);}m
#define Eo y(t i=0;i
#define Ep );A(r
#define Eq ,u.n
#define Er ));n
#define Es ,dj,w("__repr__",1,1
#define Et a,b)
#define Eu m(w(
#define Ev m a){o
#define Ew ;y(t aP=0,bJ=aX(
#define Ex });}
#define Ey a->v
#define Ez ,a[1]
#define EA );{aC aY=cK<2>
#define EB ;o x(
#define EC );aP<bJ;aP++){
#define ED ah(bk,
#define EE aF({})
#define EF );}m
#define EG [[noreturn]]ar V
#define EH ;y(Y->aU=aA(Y->Q);Y->aU.aQ();n(
#define EI );p(
#define EJ ));cD(F<H>(
#define EK ;}E m
#define EL D m
#define EM ;by(b1(m(&bc))(
#define EN ;o ax(q.av,q.K,q.M
#define EO aj aw*
#define EP ,eY,w("__iter__",1,1
#define EQ (q.K
#define ER kX(Y->cg){case 1:fR fm;}n
#define ES ;fm:Y->cg=0;}o aq;});Y->Q
#define ET .G(B)
#define EU ;}al
#define EV ;i++)
#define EW )ah(bc,
#define EX ,fX,w("__contains__",2,1
#define EY (a)->
#define EZ ,dT,w("__hash__",1,1
#define E0 m a){p(
#define E1 ;}ar
#define E2 y(at i=0;i
#define E3 aD,m aI
#define E4 aY.n[1];
#define E5 );},0,{
#define E6 ;y(aA aU=aA
#define E7 a->bH
#define E8 ,2,1
#define E9 };ao
#define Fa }dr(cW)
#define Fb );}E
#define Fc aQ();n
#define Fd a,t b
#define Fe F<T>
#define Ff aC Y=new(dO(bv
#define Fg bm<be dJ=c6
#define Fh ,hd,w("__compare__",3,1
#define Fi ,fZ,w("__len__",1,1
#define Fj ([](cY*K)->m{aC Y=(
#define Fk a){o
#define Fl s(r
#define Fm a,b
#define Fn ;o b
#define Fo aH p(
#define Fp ad(b)
#define Fq F<af>
#define Fr ->aa[i]
#define Fs aU.a8;n
#define Ft *0x9E3779B97F4A7C15
#define Fu m a,be b
#define Fv p(cS c,d;eK(a,c)&&eK(b,d
#define Fw a2(a)
#define Fx aY.n[0]
#define Fy ;y(t cG=0,fo=aX(
#define Fz aj bp*
#define FA bf m
#define FB ){o x(B);
#define FC m(cC(
#define FD aB==b7||aB==dL
#define FE fY,w("__getitem__"
#define FF m c
#define FG {o aJ(bZ(a,b))
#define FH m a6,m ca)
#define FI y(ac i=0;i
#define FJ );o
#define FK }));S
#define FL G(a
#define FM c1;fR ic;}p(0){ic:;n
#define FN bo,m cF)
#define FO };c4.cX;c4.e6())
#define FP ){p(
#define FQ m a
#define FR a->end
#define FS );}n
#define FT );cG<fo;cG++){
#define FU )){n
#define FV a->cI
#define FW ,&eE};H
#define FX bt(a[2]
#define FY }bm<ac bq
#define FZ ;}D O
#define F0 b))
#define F1 ->aa
#define F2 ;A(cR
#define F3 H*C=bl(a
#define F4 C->a7
#define F5 bb(aP);n
#define F6 bM(a
#define F7 t c
#define F8 aL,m
#define F9 X<U>
#define Ga y(t i
#define Gb ap->v
#define Gc aS(a)
#define Gd b->v
#define Ge aj{o aa[i];}aj m*begin()aj{o aa;}aj m*end()aj
#define Gf ->bL[i]
#define Gg {o eq(b)
#define Gh ;A(cw
#define Gi ;bX=W<c5>(bX,g8(r,s(aI,bu),aD,aI,a0(cP,bX)))
#define Gj ai a,ai b
#define Gk a->C
#define Gl c->v
#define Gm target[i]
#define Gn F<bU>
#define Go ,&dN};H
#define Gp a->z
#define Gq a->cc
#define Gr F<U>(a)
#define Gs ad(c)
#define Gt ,m cQ,m d5,m kD)
#define Gu p(!b9(c1,ge))gP;o aq;
#define Gv std::initializer_list
#define Gw cd(a)
#define Gx cm(a)
#define Gy ,au)
#define Gz bS,w("__init__"
#define GA m xi(m fP,T*bR,m ji,m xj,m cQ,m mM,m d5
#define GB F<H>
#define GC d9,w("__new__"
#define GD hm,w("index",4
#define GE ;}o x
#define GF ;y(aA d7=aA
#define GG ;a3=ab(s(r,bN),ak);n
#define GH o ay
#define GI a.R
#define GJ bn(
#define GK X<af>
#define GL X<am
#define GM ,in,w("__name__",1,hv
#define GN jA,w("__rmul__"
#define GO ;by(m(&iT
#define GP (ab(s(r,f0),s(aZ,cs))
#define GQ o c
#define GR y(;;){n
#define GS i1(f,a,1)
#define GT Y->cg=1;o
#define GU {m Q
#define GV ,{},
#define GW ;A(Y->r
#define GX (-1)
#define GY o q(
#define GZ ad(d
#define G0 t z
#define G1 C->cf
#define G2 );aO
#define G3 ==(aB==b7
#define G4 b5(a)
#define G5 kJ,m aZ,m g7)
#define G6 W<c5>
#define G7 hc,w("__add__"
#define G8 jx,w("__mul__"
#define G9 ;bI=gu(s(r,eu),dh)
#define Ha Q){aC Y=i6
#define Hb ,n2,w("split self / sep maxsplit",3
#define Hc }E V
#define Hd (b,a)
#define He bm<fz
#define Hf a[2],a[3
#define Hg a->bB
#define Hh a->cl
#define Hi a->bK
#define Hj a->bL
#define Hk a8;n
#define Hl dv,m g6)
#define Hm io)},0};d6.n<2;d6.n++){ca=d6.aa
#define Hn ;y(ac
#define Ho )i0(f,"is missing an argument");
#define Hp m d
#define Hq G(b
#define Hr bT,w("count"
#define Hs }E t
#define Ht ;}bm<be dJ>m
#define Hu ;y(e5 c4=
#define Hv ;by(b1(m(
#define Hw )ah(iS,""
#define Hx ac c
#define Hy jS[n/64]>>n%64&1
#define Hz a))o
#define HA U*ap
#define HB aS(b
#define HC s(aD,bu)
#define HD ff(yN,"_default_negative"))}))
#define HE bW<eX>
#define HF {o dP
#define HG ,ln,w("close",1,1
#define HH *end
#define HI a,c
#define HJ a,...){va_list b;va_start(b,a);
#define HK a->ek
#define HL az)
#define HM a2(b)
#define HN ,1));
#define HO ,dg(a)
#define HP m b
#define HQ m r)
#define HR n++
#define HS d->v
#define HT aB!=b7&&aB!=dL)
#define HU ,dZ(a,1)
#define HV ](t i)
#define HW 1])
#define HX (*a)[i]
#define HY a))
#define HZ c.v
#define H0 1LL<<62
#define H1 ce(1,ak
#define H2 ;A(eW
#define H3 P n=hO(b
#define H4 (1200055
#define H5 )ah(gd,
#define H6 m bh,m cO)
#define H7 !C->cl[k])C->cl[k]=++C->iC
#define H8 b[i]
#define H9 am*a
#define Ia aW*a
#define Ib d);ct e(a),f(b
#define Ic an,aN,a9
#define Id ;y(t
#define Ie =ab(s(r,iq),bF)
#define If (aw*
#define Ig (aV(aF({0}),kH)
#define Ih a.v
#define Ii b.v
#define Ij ,B,B
#define Ik );a6=ab(s(r,hg),s(bh,ho));n(
#define Il c,d
#define Im ->a7
#define In ay)
#define Io s(aI,bu)
#define Ip s(aZ
#define Iq 2000019)
#define Ir et,w(
#define Is ;}D t
#define It ;A(fp
#define Iu ;A(fq
#define Iv C->gH
#define Iw )o cb
#define Ix m b2)
#define Iy o f->cU(f
#define Iz n<end
#define IA a->gJ
#define IB b.R
#define IC f->f6
#define ID bx(
#define IE dB(a)
#define IF ,bt(u.n
#define IG ;}}n
#define IH ;}af
#define II (m*)b6
#define IJ m aT
#define IK o az
#define IL a,at b)
#define IM ap->bB
#define IN dc(0
#define IO e7 c(a
#define IP b9(a
#define IQ ,jB,w("__setitem__",3,1
#define IR ,C->bV
#define IS ;}p(
#define IT H*C
#define IU (1100011
#define IV o a
#define IW aC&ed:bj.jT)y(hr&a:ed
#define IX {am*c
#define IY ,a5)
#define IZ ,aE("utf-8")
#define I0 ;A(fV
#define I1 ;A(fW
#define I2 ;an=
#define I3 [0])
#define I4 bf ai
#define I5 C->dK
#define I6 (*ap)[i]
#define I7 m fP,m qx,m xv,m gs)
#define I8 m xn(af*mN,m cQ,m mM
#define I9 m xY,m xZ,m x0,m dF)
#define Ja end-n
#define Jb bb(cG);n
#define Jc bm<ac fy>ao
#define Jd a->aG
#define Je a->gL
#define Jf F<a1>(b)
#define Jg ez aB
#define Jh k[i]=l[i
#define Ji X<aW
#define Jj X<c0
#define Jk aM(s(bG,ft)
#define Jl fi,m g4)
#define Jm ak,m
#define Jn aK);m
#define Jo kC,m ak)
#define Jp eR,s(eV,eb),s(eV,hk)
#define Jq b3,m a4)
#define Jr Y->aL=aL
#define Js }));
#define Jt =hy(F<dd>(b)
#define Ju t d
#define Jv )));
#define Jw m e
#define Jx m h5,m bR,m ji,m kE)
#define Jy p(!pe(c.W("{"),a,bC
#define Jz a[i]
#define JA b,c
#define JB cT::
#define JC f.v
#define JD bs)&&
#define JE target,
#define JF d.v
#define JG s(bh,bT)
#define JH ,jy,w("__next__",1,1
#define JI ,n1,w("rpartition",2
#define JJ ;}D ai
#define JK ;A(dQ
#define JL ck{t v
#define JM (t*)b6
#define JN )df;p(
#define JO )dA;n
#define JP E bO
#define JQ a,d
#define JR b){o
#define JS ap->aG
#define JT aA aU;
#define JU "function",
#define JV gf(C,i
#define JW bl(b
#define JX X<a1
#define JY bD==
#define JZ gn<im>
#define J0 1400068)
#define J1 1800059)
#define J2 {o gk
#define J3 {a*c=(a*)dO(bv(a)
#define J4 ,ny,w("__str__",1,1
#define J5 ,1,dW
#define J6 ,&cp,bv
#define J7 ,dp(fe
#define J8 };enum
#define J9 };H
#define Ka ;ao
#define Kb ;y(P
#define Kc ;A(gx
#define Kd ;kN(r,ak);
#define Ke aj m*aa
#define Kf aj V*
#define Kg ]()hP
#define Kh t n
#define Ki P b
#define Kj m bA)
#define Kk G(cb)
#define Kl o*this;
#define Km b4 a)
#define Kn i].db
#define Ko a,J b
#define Kp a->ba
#define Kq a->hE
#define Kr c[i
#define Ks ~0ULL
#define Kt ->dm
#define Ku ee()
#define Kv Z x
#define Kw bj.iz
#define Kx e->hq
#define Ky g0(a,a)
#define Kz fj(bo
#define KA xA(m jj,m xB,m xC
#define KB dE,m cO
enum be{yR,hc,k8,sC,yS,yT,hd,et,fX,yU,yV,nt,k9,la,yW,yX,yY,yZ,y0,fY,y1,dT,c5,il,sD,nu,bS,sE,y2,sF,eX,lb,eY,im,y3,fZ,sG,y4,y5,y6,jx,in,y7,y8,d9,jy,jz,y9,nv,sH,za,dj,zb,zc,zd,jA,nw,ze,zf,sI,zg,zh,sJ,nx,sK,jB,ny,sL,zi,zj,lc,nz,jC,sM,ld,io,le,sN,jD,lf,lg,nA,nB,sO,lh,sP,sQ,nC,sR,nD,zk,sS,jE,sT,jF,sU,sV,sW,ip,sX,sY,sZ,ea,s0,he,s1,iq,s2,hf,s3,s4,nE,nF,gy,li,hg,nG,fr,nH,nI,s5,s6,ir,s7,is,lj,nJ,jG,nK,jH,nL,s8,it,jI,iu,s9,jJ,f0,jK,hh,nM,nN,nO,hi,ta,lk,nP,nQ,ll,tb,fs,tc,hj,hk,td,ft,lm,te,cj,cx,tf,tg,ln,nR,nS,th,eb,bT,nT,ti,nU,eZ,lo,dG,tj,nV,jL,eu,dU,lp,hl,tk,f1,hm,iv,nW,tl,nX,tm,zl,dk,tn,gz,nY,zm,to,tp,dH,gA,tq,gB,cs,tr,fu,fv,lq,ts,fw,dl,gC,hn,jM,nZ,n0,tt,tu,tv,jN,gD,tw,lr,ls,lt,tx,ev,bu,bN,n1,ty,tz,lu,tA,lv,lw,tB,n2,lx,ho,tC,tD,jO,fx,n3,gE,iw,hp,ly,jP,f2,f3,zn,n4,c6};
EO zo="__abs__,__add__,__and__,__bool__,__call__,__class__,__compare__,__constructor__,__contains__,__delete__,__divmod__,__enter__,__eq__,__exit__,__float__,__floordiv__,__format__,__ge__,__get__,__getitem__,__gt__,__hash__,__iadd__,__iand__,__imul__,__index__,__init__,__init_subclass__,__int__,__invert__,__ior__,__isub__,__iter__,__ixor__,__le__,__len__,__lshift__,__lt__,__missing__,__mod__,__mul__,__name__,__ne__,__neg__,__new__,__next__,__or__,__pow__,__radd__,__rand__,__rdivmod__,__repr__,__rfloordiv__,__rlshift__,__rmod__,__rmul__,__ror__,__rpow__,__rrshift__,__rshift__,__rsub__,__rtruediv__,__rxor__,__set__,__set_name__,__setitem__,__str__,__sub__,__subclasshook__,__truediv__,__xor__,_absorbs,_across,_add_savings,_all,_along,_answer,_any_block,_around,_began,_beside,_bits,_bounds,_check,_checked,_code_after,_commit,_default_negative,_difference,_draft,_field_defaults,_fields,_first_direction,_fits,_flickers,_gate,_gather_promising,_goal,_graph,_grid,_handy,_has_room,_ice,_ice_after,_iterations,_last_affected,_leg_moves,_length,_lengths,_losses,_measure,_moves,_nearby,_new,_ones,_only,_ordered,_plan,_random,_reach,_recover,_rightward,_rink,_saving,_savings,_search,_search_back,_seconds,_slot,_slots,_snapshot,_spoilt,_table,_trail_back,_trails,_undo_move,_unit,_uses,_values,_varies,_with_meetings,_with_stoppers,_zero,accepted,action_limit,actions,add,alter,altered,append,batch,beside,best,best_cost,bit_length,block_count,blocks,buffer,cell,cells,change,check,close,compile,compile_search,copy_from,cost,count,decode,delete,empty,errand,flush,full,function,gauss_next,getrandbits,graph,grid,handy,height,history,holds,index,inputs,insert,iterations,join,key,keys,length,lift,longest,lstrip,negative,neighbours,next_batch,no_block,nodes,note,nothing,number,offset,operands,operator,pack,parts,position,possible,progress,promising,random,read,readline,recall,record,recover,reliance,reliance_count,rely_on,remove,reroute,result,retime,rink,route,routes,rpartition,run,search,seed,set,shift,size,snapshot,split,stands,start,starts,stoppers,stops,stride,strip,target,toggle,tried,union,unpack,users,width,words,write";
EO zp[]={"contestkit/clock.py","contestkit/annealing.py","contestkit/grid.py","contestkit/backends.py","contestkit/_recording.py","contestkit/_gates.py","contestkit/vectors.py","contestkit/_words/splitting.py","contestkit/slides.py","problems/ahc046/case.py","problems/ahc046/jit.py","problems/ahc046/route.py","problems/ahc046/rink.py","problems/ahc046/lengths.py","problems/ahc046/plan.py","problems/ahc046/moves.py","main.py","contestkit/fastest.py","problems/ahc046/solver.py","contestkit/_budget.py","contestkit/_progress.py","contestkit/_checks.py"};bf O tE=1;bf O zq=0;
#define D al __attribute__((always_inline))
#define E __attribute__((noinline))
#define ar __attribute__((cold,noinline))
#define aJ(zr)__builtin_expect(!!(zr),1)
e0 bp=n5 aw;e0 at=n5;e0 t=long long;e0 P=n5 long long;e0 cS=__int128;e0 ew=n5 __int128 Ka H Ka ck{IT;E9 jQ:JL;};al P tF(t);E P tG(ai)Ka m;D O G(m,H&)Ka m{P R;m()=n6;FA(P zs,ac):R(zs){}FA(ac f4):R(P(f4)*2){}FA(O zt):R(zt?0x5D:0x3D){}EL(ck*zu):R(P(zu)+1){}EL(t f4):R(aJ(t(P(f4)*2)>>1==f4)?P(f4)*2:tF(f4)){}EL(ai tH){memcpy(&R,&tH,8);R+=896ULL<<52;R=R<<4|R>>60;p(!aJ((R&3)==3))R=tG(tH EF(Kf)=delete;O G(m dV)aj{o R==dV.R;}};e0 bO=m;e0 e1=Gv<m>;FA B{0x1D,0};FA cb{0x9D,0};FA aq{0x7D,0 E9 n7:ck{ai cy;E9 c7{c7*aQ;aw*ba;P hq,f5,jR;O tI;P jS[1];E9 hr{aw*aQ,HH;c7*ix,*tJ;P n;E9 iy{P*begin,HH;E9 T;al V aO(T*,m)Ka zv{iy*aa;P v,c8;V aO(V*begin,P f5 FP v==c8)aa=(iy*)realloc(aa,(c8=c8*2+64)*bv(iy));aa[v++]={(P*)begin,(P*)begin+f5/8};}E9 zw{hr jT[2][64];c7**tK[1<<18];c7*dI;zv n8,iz;aw*n9;P lz,oa,ob,cc,tL,tM;};
#define zx __attribute__((no_sanitize_address))
ao b4{Ke;t v;m gF[HV Ge{o aa+v;}E9 T:JL;m*aa;t c8;E9 bU:JL;m aa[0];};EL ab(T*,m);EL ab(m,m);FA bb(t);Jc tN{hs bf ac bq=fy==2?30:19,oc=fy==2?5:13,lA=64-fy*bq,lB=fy==2?1<<24:1<<12;hs D O G(m bY){o(bY.R&((1<<lA)-1))==oc;}hs EL ab(m bY,t i){o bb(t(bY.R<<i*bq>>(64-bq))-lB);}hs EL tO(Ke){P a=aa[0].R+2*lB,b=aa[1].R+2*lB,c=fy==3?aa[2].R+2*lB:0;p((a|b|c)&~((2ULL<<bq)-2))o aq;o{a<<(63-bq)|b<<(63-2*bq)|c<<(lA-1)|oc,0};}};e0 cT=tN<2>;e0 ec=tN<3>;D O b5(m);He iA=ck>D iA*F(m)Ka cz:b4{m e2[3];cz(aj cz&)=delete;cz(m bY FP b5(bY))aa=Gn(bY)F1,v=Gn(bY)->v;Fo aa=e2;JB G(bY))v=2,e2[0]=JB ab(bY,0),e2[1]=JB ab(bY,1);aH v=3,e2[0]=ec::ab(bY,0),e2[1]=ec::ab(bY,1),e2[2]=ec::ab(bY,2);}};Jc ag{m n[fy+!fy];E9 U:JL;Kf aG;at cA;O bB;O tP;at gF[HV aj{o bB?((aj jU*)aG)[i]:((Fz)aG)[i];}E9 af:U{E9 jV:U{};
#define tQ(ed,C,ap)({hs ed zy{{{&C},bv(ap)/bv(*ap)-1,ap,0,bv(*ap)>1,ay}};&zy;})
#define aE(ap)tQ(af,au,ap)
#define zz(ap)tQ(jV,bg,ap)
jW H au Ka tR{af lC[256];bp iB[256];tR(){FI<256 EV iB[i]=i,lC[i]={{{&au},1,iB+i,0,ay,ay}};}};E V fA(T*,t);E V*b6(P,O=In;Fg>EL W(m,m);E U*ht(H*,Kf,t,O=In Ka bw{bp e2[64];bp*aG=e2;t v=0,c8=16;O bB=ay;bw()=n6;bw(aj bw&)=delete;E V fA(t od,O gG){gG|=bB;p(v+od<=c8&&gG==bB)o;c8=v+od<=64>>2*gG&&aG==e2&&!gG?64:2*v+od;bp*tS=aG;p(c8!=64||gG)aG=(bp*)b6(c8<<2*gG,az EI gG==bB)memmove(aG,tS,v<<2*bB);aH Eo<v EV((jU*)aG)[i]=tS[i];bB=gG;}E bw&W(at cU){p(v==c8||cU>255)fA(1,cU>255 EI bB)((jU*)aG)[v++]=cU;aH aG[v++]=cU;Kl}E bw&W(aj aw*iB,t z=-1){p(z<0)z=strlen(iB);p(v+z>c8)fA(z,ay EI!bB)memcpy(aG+v,iB,z),v+=z;aH Eo<z EV W(at(bp(iB[i])));Kl}E bw&W(U*ap,t ba=0,t cV=-1){p(cV<0)cV=Gb;p(!IM)o W((aj aw*)ap->aG+ba,cV-ba);bP(ba<cV)W((*ap)[ba++]);Kl}HA(IT){o ht(C,aG,v,bB)IH*Ku{o(af*)ap(&au);}};
jW H cp Ka H:ck{EO bV;H*cf;at v;ac iC;O ef;O iD;short cl[c6];short gH[c6];m a7[c6];O eg[c6];T*dK,*oe;EO e3;H*hu;H(EO bV,H*cf=&cp,at v=0,O ef=ay,O iD=In;};al b4 bC(T*);al b4 bC(e1)Ka J{Ke;ac v,c9;J(Ke,ac v,ac c9):aa(aa),v(v),c9(c9){}J(e1 tT,ac c9=0):J(tT.begin(),bC(tT).v-2*c9,c9){}m gF[HV Ge{o aa+v;}J8 D7{of=-2,hv,eh,dW J8 D8{gI=-2,iE E9 N:ck{m(*cU)(N*,J);ac f6,M;V*dy;EO og;T*iF;};
#define ae(...)[](N*f,J a)->m{o __VA_ARGS__;}
FA tU{0xBD,0 E9 dX:ck{m w,K;};al m cH(m,J);E m jX(m,m,J)Ka I{m av,K;ac M;EL gF()(J u)aj{N*f=F<N>(av EI!M)o cH(av,u EI u.c9||u.v>7||IC!=u.v+1)o jX(av,K,u);m tV[8];FI<=u.v EV tV[i]=i?u[i-1]:K;Iy,J(tV,u.v+1,0));}E9 dz:ck{m f7;ac fB;E9 cW{};jW ac fB Ka Z{ac zA=fB;He iA>D iA gF()(iA f8){o fB=zA,f8;}};al m bi(m)Ka hw:ck{m(*bi)(hw*);};D V n(ac);jW H a5;jW H bs;E m ei(m);E m aQ(m,m);D O ad(m);E m tW(m,t)Ka aA{m ex,a8;Kh;T*aa;aA()=n6;D aA(m hx):ex(hx),n(0),aa(G(hx IY?Fe(hx):br FP!aa&&b5(hx)&&!G(hx,JD!G(hx Gy)ex=ei(hx),n=-1 FZ aQ(FP!aa)o ad(a8=n<0?bi(ex):tW(ex,HR)EI n>=aa->v)GH;o a8=aa F1[HR],az;}aA&begin(){Kl}ac end(){o 0;}O gF!=(ac){o aQ();}V gF++(){}m gF*(){o a8;}};
Jc oh{m aa[fy];ac n;};D O bZ(m,m);D O a2(m);ar ag<3>oi(m,m,m);D t aS(m);JP da(m);Fg>EL a0(m,m);Fg>EL aV(m,m);Fg>EL iG(m,m);EL e4(m)Ka e5{m a8,f9;t cX;e5()=n6;D e5(m ba,m cV,m ey FP!aJ(bZ(ba,cV)&&a2(ey)&&ey.R)){ag<3>oj=oi(ba,cV,ey);a8=oj.n[0],f9=oj.n[1],cX=aS(oj.n[2]FJ;}t v=aS(ey),lD=aS(cV)-aS(ba EI v<0)v=-v,lD=-lD;a8=ba,f9=ey,cX=lD>0?(lD-1)/v+1:0;}hs D e5 D9(ag<3>hy){m ba=da(hy.n I3,cV=da(hy.n[HW,ey=da(hy.n[2]EI ey.G(0))o{ba,cV,ey};m tX=a0(ba,ey);o{a0(tX,aV(iG(a0(ba,cV),ey),ey)),tX,e4(ey)};}D V e6(){cX--,a8=W(a8,f9);}E9 cY:hw{m(*tY)(cY*);m tZ,f8;ac cg;O iH;J8 ez{eA=1,b7,ok,hz,t0=6,dL=13};
#define iI(bD,aB)aJ(bZ(a,b))?t(a.R)bD t(b.R):t1(a,b)?t2(a)bD t2(b):lE(bD):hA(a,b,aB)
ao ol:b4{m e2[8];D ol(T*lF){m*t3=lF->v<=8?e2:II(lF->v*8);y(aa=t3,v=0;v<lF->v&&ad(t3[v]=bi(lF F1[v]));)v++;}J8 zB{t4,zC,Ea E9 hB{m db,cy;E9 a1:jQ{hB*cI;at*cl;t*bH;at bK,bQ,end,dI;E9 jY{at n,f9,jZ;D jY(P cU,at bK){P iJ=(cU>>6)Ft;n=((iJ>>32)*(bK+1ULL)>>32)+(cU&63);iJ=(iJ^iJ>>32)Ft;f9=iJ>>32|1,jZ=(iJ|1U<<31)&~bK;}E9 ga{at aX;O lG;m t5;E9 cZ:JL;P dm[0];E9 ct{P t6,*aG=&t6,cu;t v=1;ct(m bY FP b5(bY))aG=F<cZ>(bY)Kt,v=F<cZ>(bY)->v;aH t6=a2(bY)?aS(bY):bY.G(HL;cu=t(aG[v-HW>>63;}P gF[HV{o i<v?aG[i]:cu;}cS t7(t i=0){o ew((*this)[i+HW<<64|aG[i];}};
#define om __attribute__((noinline,optimize("O3")))
om bO dM(m,t);al bO dc(m,m)Ka t8{m iK,j0;t8(m f4,G0):iK(dM(f4,-z)),j0(dc(f4,dM(iK,z))){}E9 lH{m t9,ua;};D O hC(m)Ka e7:cz{D e7(m bY):cz(hC(bY)?m(JB oc,0):bY FP hC(bY))aa=Fe(bY)F1,v=Fe(bY)->v;}E9 fC{hs al fC*j1;m j2;fC*dy=j1;fC(m j2):j2(j2){j1=this;}~fC(){j1=dy;}};
#define lE(bD)tE&&(a.R&b.R&3)==3?cd(a)bD cd(b)
#define fD(w)(dJ==c6?w(a,b):zD(a,b,dJ,w))
ao eB{at iL[624],ub[624];ac cX;O uc;ck*lI;bO(*zE)(m lI,m cV);E9 dY:ck{eB*j3;E9 ud{t ba,cV;};FA on{0xFD,0 E9 am:jQ{m*bL;t*bH;at z,cc,oo;E9 op{P ue,bK,ba,n;D op(am*lJ,t cU):ue(cU),bK(lJ->z-1),ba(cU&bK),n(ba){}D V e6(FP ba+9>bK||HR==ba+9)n=ba=(ba*5+1+(ue>>=5))&bK;}E9 dd:ck{m ba,cV,bi;E9 lK{t ba,cV,bi,z;};al V e8(m*,aj m*,t);E V oq(m*,t)Ka j4{m*bL,*dI;t v;t e9;t j5=7;D V gb(m*j6,m*j7){*j6=*j7;p(e9)j6[e9]=j7[e9];Hc gb(m*j6,m*j7,G0){e8(j6,j7,z EI e9)e8(j6+e9,j7+e9,z Fb V iM(m*bQ,G0){oq(bQ,z EI e9)oq(bQ+e9,z);}E9 aW:ck{ac ej;aw ek;EO zF;bw hD,hE;t cc=0;t lL=0;aW*gJ=br;aW*hu=br;U*(*iN)(aW*,U*)=br;V*os=br;O iO=ay,ot=ay,uf=ay,lM=ay,ug=ay;};e0 uh=V(*)();
#define ou
#ifdef __x86_64__
#ifdef __linux__
#ifndef __clang__
#undef ou
#define ou __attribute__((target("avx2")))
#endif
#endif
#endif
e0 b8=P __attribute__((vector_size(32),aligned(8)))Ka de:ck{G0;b8 gK[0];E9 c0:ck{de*gL;J8 Eb{ui=4,uj,uk};al J dZ(J,ac)Ka fE{b8 zG,aL;t ed;b8*JE*ex,*bK,*dZ,*dV;E9 eC{t iP,z,ov;b8*cl,*f8;fE*ow,*lN,HH;};
#define hF(z)_Pragma("GCC unroll 2")y(t i=0;i<(bq?bq:z);i++)
JP el(cS)Ka gc{cS em;m dV;D gc(cS em,m dV):em(em),dV(dV){}D gc(m cy):em(aS(cy)),dV(aJ(a2(cy))?aq:cy){}EL ox()aj{o ad(dV)?dV:el(em);}};zw bj;H cp{"object",br,bv(ck)J9 a5{"list" J6(T)J9 bs{"tuple" J9 au{"str" J9 lO{"bytes_like" J9 bg{"bytes",&lO};tR oy;H*hG;H*lP;H cq{"type" J9 ul{"NoneType" J9 um{"NotImplementedType" J9 en{"int" J9 un{"bool",&en J9 iQ{"float" J9 fF{JU&cp,0,az J9 fG{"method"};m c1;ac fB;H eD{"BaseException" J6(dz),az J9 eE{"Exception",&eD J9 lQ{"SystemExit",&eD J9 uo{"ArithmeticError" FW gd{"OverflowError",&uo J9 oz{"ZeroDivisionError",&uo J9 up{"AssertionError" FW iR{"AttributeError" FW uq{"ImportError" FW zH{"ModuleNotFoundError",&uq J9 ur{"LookupError" FW hH{"IndexError",&ur J9 oA{"KeyError",&ur J9 iS{"MemoryError",&eE};
H us{"NameError" FW oB{"UnboundLocalError",&us J9 hI{"OSError" FW zI{"FileNotFoundError",&hI J9 j8{"RuntimeError" FW iT{"NotImplementedError",&j8 J9 ge{"StopIteration" FW bk{"TypeError" FW bc{"ValueError" FW ut{"UnicodeError",&bc J9 zJ{"UnicodeDecodeError",&ut J9 oC{"UnicodeEncodeError",&ut};aw**zK;H dN{"iterator" J9 zL{"iterator" Go oD{"generator" Go uu{"zip" Go zM{"map" Go zN{"dict_iterator" Go b0{"dict" J6(a1),ay,az J9 hJ{"_IOBase" J9 eF{"BufferedIO",&hJ J9 zO{"set_like" J9 zP{"accumulate" Go zQ{"list_iterator" Go d0{"Random" J6(dY)J9 cB{"any_set",&zO J9 cr{"set",&cB,bv(am),ay,az J9 zR{"set_iterator" Go d1{"slice" J9 dn{"TextIOWrapper",&hJ};aW*iU;aW*j9[3];m oE=aq;m iV=aq;m lR=aq;H zS{"UnsupportedOperation",&hI};
uh uv;uh uw;H zT{"str_iterator" Go zU{"FileExistsError",&hI};m iW=aq;H hK{"Board" J9 cJ{"VectorUnit"};O ad(Ev!a.G(aq)FZ fH(Ev a.G(HL||a.G(In;}O a2(Ev!(GI&1);}O bZ(m Ej){o!__builtin_expect((GI|IB)&1,0);}FA bb(t Fk{P(a)*2,0};}t aS(Ev t(GI)>>1;}O b5(Ev!((GI-1)&7);}He a>a*F(HP){o(a*)(IB-1)EU V gM(V*a,Ki=8){bj.n8.aO(Et;}H::H(EO bV,H*cf,at v,O ef,O iD):ck{&cq},bV(bV),cf(cf),v(v),ef(ef),iD(iD){y(m&zV:a7)zV=aq;hu=lP,lP=this,e3=bV;gM(this,bv(H));}O G(FQ,H&C){o G4&&F EY C==&C FZ iX(FQ,H&C){o aJ(b5(a))&&aJ(F(a)->C==&C);}D V zW(P a){y(Ki=a>>12,c=b+1;b<=c;b++){c7**d=bj.tK[b>>18];c7*e=d?d[b&262143]:br;p(!e||a-P(e->ba)>=e->f5)df;P n=Kx==e->f5?0:at(a-P(e->ba))/at(Kx EI(n+1)*Kx>e->f5||e->Hy)o;e->jS[n/64]|=1ULL<<n%64;e->jR+=Kx;p(!e->tI)Kw.aO(e->ba+n*Kx,Kx FJ;}}
E zx V zX(){P a=bj.lz,b=bj.oa-a;iy c[8]Kb d=0,e=0;;){y(;e-d<8&&Kw.v;e++)oF((c[e%8]=Kw.aa[--Kw.v]).begin EI d==e)o;iy f=c[d++%8];y(volatile P*g=f.begin;g<f.end;g++)p(P h=*g;h-a<b)zW(h);}}E P zY(){aw*a=If)zZ(0);Kw.aO(a,bj.n9-a)Kb i=0;i<bj.n8.v EV{iy b=bj.n8.aa[i];Kw.aO(b.begin,(b.end-b.begin)*8);}zX(FJ bj.n9-a;Hc ux(c7*a,c7*b){P c=P(Kp),end=c+a->f5;p(c<bj.lz||!bj.lz)bj.lz=c;p(end>bj.oa)bj.oa=end Kb d=(c+4095)>>12;d<<12<end;d++){c7**&e=bj.tK[d>>18];p(!e)e=(c7**)calloc(1<<18,8);e[d&262143]=b;}Hc uy(){y(IW)y(c7*b=a.ix;b;b=b->aQ)b->jR=0,memset(b->jS,0,(b->f5/b->hq+63)/64*8);__builtin_unwind_init();P c=zY();y(IW){y(c7**d=&a.ix;c7*b=*d;FP b->jR){c+=b->jR>>2*b->tI,d=&b->aQ;df;}*d=b->aQ;ux(b,br EI&a==ed||bj.ob>256)free(b);aH b->aQ=bj.dI,bj.dI=b,bj.ob++;}a={br,br,a.ix,a.ix,0};}bj.cc=0,bj.tL=c;}E H*gf(IT,t a FP I5)IV<I5->v?GB(I5 F1[a]):br;bP(C&&a--)C=G1;o C;}
E O gg(IT,H*a){Ga=0;H*b=JV)EV p(b==a)IK;GH;}EG ah(H&,EO,...);D V*dO(P,O=In;He a>D a*eG(H&C,Ki=0)J3+b);c->C=&C;GQ;}V*b6(P a,O JR dO(Et;}E T*iY(t a FP a>>43 Hw);O b=a<=12;F7=a?a:2;T*d=eG<T>(a5,b?c*8:0);d F1=b?(m*)(d+1):II(a*8);HS=JQ->c8=c;o d;}E T*gN(Km{T*b=iY(Ih);Eo<Ih EV b Fr=Jz Fn;}b4 bC(e1 Fk{a.begin(),a.end()-a.begin()};}b4 bC(T*aF){o{aF F1,aF->v}EU T*aF(e1 Fk gN(bC(HY;}V fA(T*Fd FP b<=a->c8)o;p(b>>43 Hw EI F7=a->c8+a->c8/2+4;b<c)b=c;m*d=II(b*8 EI Ey)memcpy(d,a->aa,a->v*8);a F1=d,a->c8=b;}V aO(T*Ej FP!aJ(a->v<a->c8))fA(a,Ey+1);a F1[Ey++]=b;}EL uz(b4 Fk Ih==2?JB tO(a.aa):Ih==3?ec::tO(a.aa):aq EK uA(Km{bU*b=eG<bU>(bs,Ih*8);y(FF:a)b F1[Gd++]=c Fn EK hL(Km{HP=uz(a FJ Fp?b:uA(a Fb O lS(Kf Fd){bp c=0;Eo<b EV c|=((Fz)a)[i];GQ<128;}
al O uB(at Fk a-0xDC80<128 EU O uC(at Fk a-0xD800<0x800;}E O oG(bw&a,HA FP!IM&&lS(JS,Gb))IV.W(ap),az;O b=az;Eo<Gb EV{at c=I6;ac d=uB(c)?0:(c>127)+(c>0x7FF)+(c>0xFFFF);b&=!d||!uC(c);a.W(bp(d?0xFF80>>d|c>>6*d:c));bP(d--)a.W(128|(c>>6*d&63));}o b E1 EO dp(af*ap){bw a;oG(a,ap FJ(EO)a.W("",1).Ku->aG E1 af*z0(at a){bw b Fn.W(a).Ku;}D af*ID at Fk aJ(a<256)?oy.lC+a:z0(a Fb U*oH(IT,Kf Fd,O c){U*d=eG<U>(*C,8*(C==hG));HS=b,d->aG=JQ->bB=c;o d;}He iA>D iA*iZ(H&,P=0);al U*uD(IT,t a,O b FP a>>46 Hw EI C==hG)o oH(C,b6(a,HL,a,In;U*c=iZ<U>(*C,(a<<2*b)+1);Gl=HI->aG=c+1,c->bB=b;GQ;}U*ht(IT,Kf Fd,O c FP b==1&&!c&&C==&au)o ID*(Fz)a);U*d=uD(C,JA EI b)memcpy((V*)d->aG,a,b<<2*c);o d EU ac lT(bp Fk a<0xC2||a>0xF4?1:2+(a>0xDF)+(a>0xEF)EU ac uE(Fz Fd){Hx=1,d=*a,e=d==0xE0?0xA0:d==0xF0?0x90:0x80;ac f=d==0xED?0x9F:d==0xF4?0x8F:0xBF;bP(c<lT(d)&&c<b&&a[c]>=e&&a[c]<=f)c++,e=0x80,f=0xBF;GQ;}
E af*ka(Kf Fd FP lS(Et)o(af*)ht(&au,Et;bw c;y(Fz n=(Fz)a,HH=n+b;Iz;){ac d=uE(n,Ja);at e=*HR;p(d>1&&d==lT(e))y(e&=127>>d;--d;)e=e<<6|(*HR&63);Fo e>127)e+=0xDC00;c.W(e);}GQ.Ku E1 af*lU(EO ap){o ka(ap,strlen(ap))E1 af*uF(EO a,va_list b){va_list c;va_copy(c,b);ac d=vsnprintf(br,0,a,c);aw*e=If)b6(d+1,HL;vsnprintf(e,d+1,a,b);o lU(e)E1 af*fa(EO HJ o uF(Et E1 af*uG(N*Fk fa("%.*s",ac(strcspn(a->og," ")),a->og);}EG i0(N*f,EO a,EO b=""){ED "%s() %s%s",dp(uG(f)),Et;}V n(ac a){fB=a EK z1(N*f,J a){T*b=EE,*c=EE,*d=f->iF;FI<2*a.c9 EV aO(c,a[Ih+i]);EO e=f->og,*g=strchr(e,'/');t h=0,j=-1;O k=az,l=ay;bP((e=strchr(e,' '))){ac oI=strcspn(++e," ");p(*e=='/' JN*e=='*' FP e[1]=='*')l=az;Fo oI>1)j=Gd,aO(b,hL({a.aa+h,Ih-h})),h=Ih;k=ay;df;}m cy=k&&h<Ih?a[h++]:aq;Eo<Gl&&(!g||e>g);i+=2){EO bV=dp(Fq(c Fr)EI strncmp(bV,e,oI)||bV[oI]JN ad(cy))i0(f,"got multiple values for argument ",bV);cy=c F1[i+1],Gl-=2;memmove(c->aa+i,c->aa+i+2,(c->v-i)*8);}aO(b,cy)IS IC>Gd)i0(f,"got the wrong number of arguments" EI h<Ih)i0(f,"got too many positional arguments" EI Gl&&!l)i0(f,"got an unexpected keyword argument ",dp(Fq(c F1 I3));Ga=Gd,n=d?HS:0;i--;FP i==j)df;m z2=--n<0?tU:d F1[n];p(!ad(b Fr)&&(b Fr=z2).G(tU)Ho}aO(JA FJ f->cU(f,J(b F1,Gd-!l,0));}
m jX(m Ej,J c){ac z=HZ+2*c.c9;Hp[8],*e=z<8?d:II(z*8+8);e[0]=b;FI<z EV e[i+1]=Kr];o cH(a,J(e,HZ+1,c.c9))EU V uH(H*Ko,be c,be d){aC e=[=](be f){IV Im[f].G(cp.a7[f]);};p((Ii||b.c9)&&(!e(c)||e(d)))ED "%s() takes no arguments",a->bV);}He a=ck>E a*hM(IT,Ki){m*c=(m*)dO(C->iC*8+b)Hn i=C->iC;i--;)*c++=aq;((ck*)c)->C=C;o(a*)c;}m uI(H*Ko FP!Ey)ED "cannot create '%s' instances",a->bV EI a->cf==&cp)uH(Fm,d9,bS FJ hM(a,Ey)FZ gh(Ev(GI&3)==3 EU O eH(Ev JB FL)||ec::FL)||FL,bs Fb H*z3(E0 Fw)o&en;p(gh(Hz&iQ;p(eH(Hz&bs;o fH(a)?&un:a ET?&ul:&um;}D H*bl(Ev aJ(b5(a))?F EY C:z3(a)FZ b9(FQ,H&C){o(aJ(b5(a))&&(aJ(F(a)->C==&C)||F EY G1==&C))||gg(bl(a),&C)EK oJ(m w,FQ){dX*b=eG<dX>(fG);b->w=w,b->K=a Fn;}
E m gO(m,m,H*);E m uJ(m Ej,J c FP FL,fF)&&F<N>EY M>0)o jX(Fm,c FJ cH(gO(Fm,bl(F0,c)EK bM(Fu,J c={}){Hp=bl EY a7[b];o GZ)?uJ(d,HI):aq;}m gO(m Ej,IT FP FL,fF)){Hx=F<N>EY M;p(c==of)o oJ(a,C EI!c||!Fp)IV;GQ==hv?cH(a,{b}):oJ(Et;}Hp=F6,y0,{Fp?b:B,C}FJ GZ)?d:a EK z4(IT,J a FP C->eg[et])o cH(F4[et],a);HP=F4[d9],c;p(b.G(cp.a7[d9]))c=uI(C,a);Fo!b9(c=jX(gO(b,aq,C),C,a),*C))GQ;Hp=bl(c)Im[bS];p(!uJ(d,c,a)ET)ED "__init__() should return None" FJ c EU EO dg(Ev bl EY bV EK z5(FQ,J b FP FL,fF)){N*f=F<N>(a EI IC==gI)Iy,b);Hx=IC-Ii;p(b.c9||c<0||IC>8||!f->iF||c>f->iF->v)o z1(f,b);Hp[8];FI<IC EV d[i]=i<Ii?H8:f->iF F1[f->iF->v-IC+i];Iy,J(d,IC,0))IS FL,fG))o jX(F<dX>EY w,F<dX>EY K,b EI FL,cq))o z4(GB(a),b);Jw=F6,yS,b EI!ad(e))ED "'%s' object is not callable" HO FJ e;}
m cH(FQ,J b FP N*f=F<N>(a);iX(a,fF)&&aJ(f->f6==b.v&&!b.c9))Iy,b FJ z5(Et;}EG by(E0 FL,cq)&&gg(GB(a),&eD))a=cH(a,{}EI!IP,eD))ED "exceptions must derive from BaseException" EI!F<dz>EY fB)F<dz>EY fB=fB;c1=a;gP cW()E1 m lV(H*Ko){dz*c=hM<dz>(a,bv(dz));c->f7=hL({b.aa,Ii}FJ c;}EG lW(H&C,FQ){by(lV(&C,{a Js}V ah(H&C,EO HJ lW(C,uF(Et Fb V z6(V*a,Ki){
#ifdef __GLIBC__
P c=P(a)&-4096,end=b>>25?P(a)+b:P(sbrk(0)EI end!=bj.tM&&c<end)madvise((V*)c,(bj.tM=end)-c,MADV_HUGEPAGE);
#endif
}E c7*uK(hr&a,Ki,O c){O d=b>8192;P e=bv(c7)+(d?8:1024),f=d?b:65536;c7*g=d?br:bj.dI;p(g)bj.dI=g->aQ,bj.ob--,memset(g,0,e+f);Fo b>>46||!(g=(c7*)calloc(e+f,1))Hw);z6(g,e+f);*g={a.ix,If)g+e,b,f,0,c,{}};ux(g,a.ix=g);bj.cc+=f;o g;Hc z7(hr&a,Ki,O c){y(;c7*d=a.tJ;a.tJ=d->aQ,a.n=0){P&n=a.n,z=d->jR+b>d->f5?0:d->f5/b;bP(n<z&&d->Hy)HR;a.aQ=d->ba+n*b;bP(n<z&&!(d->Hy))HR;a.end=d->ba+n*b;p(P e=a.end-a.aQ){bj.cc+=e;memset(a.aQ,0,e);o;}}a.aQ=uK(Fm,c)->ba;a.end=a.aQ+65536/b*b;Hc*z8(P a,O b FP bj.cc>bj.tL+(8<<20))uy(EI a>8192)o uK(bj.jT[b][0],a+8,b)->ba;P c=a<=256?3:61-hN(a-1),d=a?((a-1)>>c)+1:1;P e=d<<c;hr&f=bj.jT[b][a<=256?d:d+c*4+4];p(f.aQ==f.end)z7(f,e,b FJ(f.aQ+=e)-e;}V*dO(P a,O b){
#ifdef COLLECT_ALWAYS
uy();
#endif
p(P c=(a+7)/8;a-1<256){hr&d=bj.jT[b][c];p(aJ(d.aQ!=d.end))o(d.aQ+=c*8)-c*8;}o z8(Et;}He a>a*iZ(H&C,Ki)J3+b,HL;c->C=&C;GQ;}P tG(ai a){n7*b=iZ<n7>(iQ);b->cy=a;o m(b).R FZ eI(Ev gh(a)||FL,iQ)JJ cd(E0!aJ(a.R&2))o F<n7>EY cy;P R=(GI>>4|GI<<60)-(896ULL<<52);ai b;memcpy(&b,&R,8)Fn EU O cm(Ev Fw||fH(a)||FL,en)EU O kb(Ev eI(a)||Gx E1 V uL(Gv<V*>a){y(V*b:a)gM(b)E1 V z9(){
#ifdef __GLIBC__
mallopt(M_MMAP_THRESHOLD,32<<20),mallopt(M_TOP_PAD,16<<20),mallopt(M_TRIM_THRESHOLD,128<<20);
#endif
}EL GJ e1 a){HP=uz(bC(a)FJ Fp?b:uA(bC(a)Fb V Aa(FQ,m*b,ac z){Hx=0;y(Hp:aA(a)FP c==z EW "too many values to unpack (expected %d)",z);b[c++]=d IS c<z EW "not enough values to unpack (expected %d, got %d)",z,c);}D P hO(m Fd FP Ab(GI)&&Fw&&Gc<0)o b+aS(a FJ GI>>1|GI<<63 EU O eo(Ev G4&&F EY G1==&lO EU O fI(HA){o ap->C==&au EU m oK(U*a,Kh){o fI(a)?m(ID(*a)[n])):bb((*a)[n])EK kc(m Ej FP HM&&!G4?eH(a):HM&&FL,bs)){cz c(a EI P n=HB)+(HB)<0?HZ:0);n<P(HZ))GQ[n]IS FL Gy||eo(HY p(H3,0);n<P(F<U>EY v))o oK(Gr,n);F3);Hp=Iv[fY]>0?cH(F4[fY],{Fm}):F6,fY,{b}EI!GZ))ED "'%s' object is not subscriptable" IR FJ d;}m ab(m a,m b){p(Ab(IB)&&IB<=4&&a2(F0{Kh=HB EI n<2&&JB FL))o JB ab(a,n);p(FL,JD n<Gn EY v)o Gn EY aa[n]IS iX(a IY)p(H3,Fe EY v);aJ(n<P(F<T>(a)->v)))o Fe EY aa[n];o kc(Et;}
m ab(T*a,m b){H3,Ey FJ aJ(n<P(a->v))?a F1[n]:kc(Et;}bm<ac a>D ag<a>cK(HP){p bf(a==2)p(JB G(F0 o{JB ab(b,0),JB ab(b,1)};p bf(a==3)p(ec::G(F0 o{ec::ab(b,0),ec::ab(b,1),ec::ab(b,2)};p(iX(b,JD aJ(F<bU>(b)->v==a))o*(ag<a>*)Gn(b)F1;ag<a>c;Aa(JA.n,a FJ c;}V e8(m*a,aj m*b,G0 FP z)memmove(a,b,z*8);Hc lX(T*Fd,F7,b4 d){t e=Ey+JF-c;fA(a,e EI e!=Ey)e8(a F1+b+JF,a F1+b+c,Ey-b-c);e8(a F1+b,d.aa,JF);Ey=e;}He uM>m fb(H&C,uM bi){ao kd:hw{uM cg;};kd*eJ=(kd*)dO(bv(kd)FJ new(eJ)kd{{{&C},[](hw*K)->m{o((kd*)K)->cg();}},bi};}m ei(FQ){F3 EI G1==&dN)IV;p(HP=F6,eY);Fp){H*c=JW EI c->cf!=&dN&&!ad(c Im[jy]))ED "iter() returned non-iterator of type '%s'",c->bV)Fn IS!ad(F4[fY]))ED "'%s' object is not iterable" IR FJ fb(zL,[=,n=0LL Kg{dq{o n<0?aq:kc(a,HR);Fa{p(!b9(c1,hH)&&!b9(c1,ge))gP;o n=-1,aq;}Ex
al O gi(Ev ct(a).cu E1 m oL(Fu,H&c){Hp=bM(Et;p(GZ)&&!b9(d,c))ED "expected %s, not %s",c.bV,dg(d)FJ fH(d)?bb(d.G(HL):d;}bO da(E0 Gx)o fH(a)?bb(a.G(HL):a;HP=oL(a,nu,en EI!Fp)ED "'%s' object cannot be interpreted as an integer" HO)Fn;Hs Ac(FQ){ct b(da(a)EI Ii>1 H5 "int too large")Fn[0]Is bt(Ev aJ(a2(a))?Gc:Ac(a Fb t hQ(E0 FL Gy)o Fq EY v;p(eH(Hz cz(a).v;p(bl EY iD)o F<jQ>EY v;HP=F6,fZ EI!Fp)ED "object of type '%s' has no len()" HO EI gi(b=da(F0 EW "__len__() should return >= 0" FJ bt(b)EK Ad(FQ){dq{p(HP=F6,jy);Fp)o b;Fa{Gu}ED "'%s' object is not an iterator" HO EF bi(E0 aJ(b5(a)&&F(a)->C->cf==&dN))o F<hw>EY bi(F<hw>(a)FJ Ad(a Fb V oM(T*Ej FP Hq IY||eH(b)||b.FL))o lX(a,Ey,0,e7(F0;FF=ei(b EI ad(JW)Im[fZ]))fA(a,Ey+hQ(F0;y(Hp;GZ=bi(c));)aO(JQ);}
E T*gj(E0 FL IY)o gN(bC(Fe(HY);T*b=iY(0 EI ad(HY oM Hd Fn EK Ae(m Fd,t dZ){T*c=gj(a);Ju=Gl-b-dZ;p(d<0 EW "not enough values to unpack (expected at least %lld, got %lld)",b+dZ,Gl);T*e=gN({c F1,b}G2(e,gN({c F1+b,d Js Ga=b+d;i<Gl EV aO(e,c Fr FJ e;Hc hR(T*Ej){y(FF:aA(F0 aO(HI)EU m ke(T*Fk hL(bC(a)Fb O kf(U*a,U*JR Ey==Gd&&Hg==b->bB&&!memcmp(a->aG,b->aG,a->v<<2*a->bB)FZ uN(af*a,af*b){IV==b||(P(If)b-If)oy.lC)>=bv oy.lC&&kf(Et Fb t uO(U*a,U*b){F7=Ey<Gd?Ey:Gd,i=0;p(!Hg&&!b->bB&&c>16&&!memcmp(a->aG,b->aG,c))i=c;y(;i<c EV p(HX!=(*b)[i])o t(HX)-(*b)[i];o Ey-Gd E1 V Af(){y(IT=lP;C;C=C->hu){y(H*a=G1;a&&a->cf;a=a->cf)p(a->ef)C->ef=az,C->v=Ey;C->iC=C->ef;}}He a>D a*X(HP,H&C FP!b9(b,C))ED "expected %s, not %s",C.bV,dg(b)FJ F<a>(b)EK oN(IT,be Fd){Ga=b;H*c=JV)EV p(c->eg[a])GQ Im[a];o aq;}
ar V lY(IT,be a){HP=F4[a]=oN(C,a,0);short&c=C->cl[a];ac d=Hq,fF)&&!c&&C!=&cq?F<N>(b)->M:0;p(Iv[a]>=0)Iv[a]=d>0?d:0;c=Fp&&ad(JW)Im[nx])?-abs(c):abs(c)E1 V S(H&C,be Ej){C.a7[a]=b,C.eg[a]=Fp;lY(&C,a EI C.dK)y(FF:bC(C.oe))lY(GB(c),a);aH y(H*c=lP;c;c=c->hu)lY(c,a)E1 V Ag(T*c,b4 d){t*n=JM(JF*8);Eo<JF EV{H*e=gf(GB(d[i]),n[i])Id a=0;e&&a<JF;a++){y(t b=n[a]+1;H*f=gf(GB(d[a]),b);b++)p(f==e)e=br;p(a&&d[a].G(e)&&!n[a-HW e=br IS!e)df;aO(c,e)Id a=0;a<JF;a++)n[a]+=gf(GB(d[a]),n[a])==e;i=-1 IS!c F1[Gl-1].G(&cp))ED "Cannot create a consistent method resolution order (MRO)")E1 H*cC(EO a,e1 b,Gv<be>c,O d){Jw=&cp;b4 f=bC(b).v?bC(b):b4{&e,1};IT=eG<H>(cq);C->e3=a IR=strrchr(a,'.')+1,G1=&cp;C->ef=d,C->iC=1;I5=aF({C}),C->oe=EE;y(m g:f){H*h=X<H>(g,cq),*j=h->dK?h->cf:h;p(!gg(j,G1)&&!gg(G1,j)&&!(j->ef&&G1->ef))ED "multiple bases have instance lay-out conflict" EI G1==&cp)G1=j;C->ef|=h->ef Hn k=0;k<c6;k++)p(h->cl[k]&&H7;}y(be k:c)p(H7;C->v=G1->v;Ag(I5,f);Ga=1;H*h=JV)EV p(h->dK)aO(h->oe,C)Hn k=0;k<c6;k++)lY(C,be(k)FJ C;}
ar af*oO(be a){EO n=zo Hn i=a;i;HR)i-=*n==',';o fa("%.*s",ac(strcspn(n,",")),n)E1 V cD(IT){y(ac a=0;a<c6;a++)p(C->eg[a]&&ad(bl(F4[a])Im[sK]))bM(F4[a],sK,{C,oO(be(HY}EI HP=oN(C,sE,1);Fp)cH(gO(b,aq,C),{Ex V Ah(FQ,J b){uH(bl(a),b,bS,d9)IH*Ai(H*Fk lU(a->bV)IH*Aj(H*Fk fa("<class '%s'>",a->e3)IH*Ak(Ev fa("<%s object at 0x%llx>",bl EY e3,GI)IH*Al(m){o aE("None")IH*Am(m){o aE("NotImplemented");}E O uP(H*Ej FP eH(F0{y(FF:aA(F0 p(uP(HI))IK;GH;}H*d=X<H>(b,cq EI gg(JQ)||(d==&iQ&&!strcmp(a->e3,"numpy.float64")))IK;Jw=d Im[zi];o ad(e)&&cH(gO(e,aq,d),{a}).G(HL EU O lZ(m Ej){F3)Fn.G(C)||uP(C,b Fb N*w(EO a,ac b,Hx,m(*d)(N*,J),V*e=br,e1 f={}){N*g=hM<N>(&fF,bv(N));*g={{&fF},d,JA,e,a,bC(f).v?aF(f):br};o g EU V i1(N*f,J a,ac z FP Ih<z Ho}
J dZ(J a,ac z){o J(a.aa+z,Ih-z,a.c9)EK*uQ(Fu,O c){F3);m*d=F<m>(a EI C->cl[b])o d-abs(C->cl[b]);p(!C->ef||!(c||GZ[-HW))o br;p(!GZ[-HW)d[-1]=EE;T*e=Fe(d[-HW;Eo<e->v;i+=2)p(e Fr.G(ac(F0)o e F1+i+1;p(!c)o br;Iv[b]=-1;aO(e,ac(F0,aO(e,aq FJ e F1+e->v-1 EK oP(Fu){F3);FF=F4[b];p(C==&cq&&b!=yT&&ad(GB EY a7[b]))p(b!=in||!Gs)o gO(GB EY a7[b],aq,GB(a)EI!Gs||!ad(bl(c)Im[nx]))p(m*d=uQ(Fm,In;d&&ad(*d))o*d;o Gs?gO(c,a,C):aq;}EG oQ(Fu){EO ap=dp(oO(b)EI FL,cq))ah(iR,"type object '%s' has no attribute '%s'",GB EY bV,ap);ah(iR,"'%s' object has no attribute '%s'" HO,ap)EK uR(Fu){FF=oP(Et;p(!Gs)oQ(Et;GQ;}m An(dX*Fk uR(a->w,in)E1 m Ao(dX*Ej,t aB FP!Hq,fG)||(HT Iw;dX*c=F<dX>(b FJ(a->w.G(c->w)&&a->K.G(c->K))G3);}
t Ap(dX*Fk(a->w.R^a->K.R)>>4 EK ax(m Ej,Hx,J d){o I{Fm,c}(d);}D I b1(E0 dX*b=F<dX>(a);FL,fG)&&Hq->w,fF))p(Hx=F<N>(b->w)->M;c>0)o{b->w,b->K,c};o{a,B,0};}EL s(Fu FP aJ(b5(a)))p(F7=F EY C->cl[b];aJ(c>0))p(Hp=F<m>(a)[-c];aJ(ad(d)))o d;o uR(Et;}D I as(Fu){F3 EI Hx=Iv[b];aJ(c>0))o{F4[b],HI};o b1(s(Et);}D I cL(FQ){IT=GB(a);ac b=Iv[bS];p(b<2||!F4[d9].G(cp.a7[d9])||!C->v)o{a,B,0};o{F4[bS],hM(C,C->v),b};}EL cM(I Ej FP a.M&&!b ET)ED "__init__() should return None" FJ a.M?a.K:b EK oR(FQ,T*b,T*c){ac d=Gd;y(Jw:bC(c))aO(b,e FJ cH(a,J(b F1,d,Gl/2))EK l0(m Ej FP!eH(F0 o oR(a,gj(b),EE);cz c(b FJ b1(a)(J(c.aa,HZ,0))EK uS(FQ){HP=oP(a,zl FJ Fp?cH(b,{}):IP,b0)?a:aq FZ uT(Ev(GI|8)==(m(uU()).R|8);}
D O t1(m Ej){o zq&&(Fw||uT(HY&&(HM||uT(F0 Is t2(Ev Fw?Gc:a.G(uU())?Ks>>1:1ULL<<63 FZ kg(m Ej,ai&c,ai&d FP Fw?HM:!eI(HY GH;p(!HM&&!eI(F0 GH;c=Fw?Gc:Gw,d=HM?HB):cd(b FJ az EU O dP(m Ej){o Gx&&cm(b)FZ eK(FQ,cS&b FP Fw)o b=Gc,az;cZ*c=F<cZ>(a EI!G4||Gl>2)GH Fn=Gl>1?cS(ew(c Kt[HW<<64|*c Kt):t(*c Kt),az;}E ac kh(m Ej){Fv))o(c>=d)+(c>Ib EI e.cu!=f.cu)o e.cu?0:2;Ga=e.v>JC?e.v:JC;i--;)p(e[i]!=f[i])o e[i]<f[i]?0:2;o 1;}E O Aq(E0!G4)o gh(a)?Gw!=0:!a ET&&!a.G(ay EI F EY C->iD)o F<jQ>EY v;HP=F6,sC EI!Fp)o!ad(F EY F4[fZ])||hQ(a EI!fH(F0 ED "__bool__ should return bool, returned %s",dg(F0 Fn.G(HL FZ aM(E0 Fw)o GI;p(fH(a)||a ET)IV.G(az FJ FL IY?Fe EY v:Aq(a);}
E O hA(m,m,ez);al O i2(m Ej){IV.Hq)||(!bZ(Et&&hA(Fm,b7))EU O ki(t a,ac aB){o aB>>(a<0?0:a?2:1)&1 EK d2(m,m,ez);E m uV(FF,Hp,Jg){cz a(c),b(d);Eo<Ih&&i<Ii EV{p(i2(Jz,H8)JN bZ(Jz,H8))o ki(aS(Jz)-HB[i]),aB FJ FD?m(aB==dL):d2(Jz,H8,aB);}o ki(Ih-Ii,aB)EU O gk(m Ej){o kb(a)&&kb(b Fb ai hS(m Fd=0){ct c(a);Ju=HZ>2?HZ-2:0;cS e=c.t7(d);Eo<d EV e|=!!Kr];o __builtin_ldexp(e,d*64-b Fb cZ*gQ(t a){cZ*b=iZ<cZ>(en,a*8);Gd=a Fn;}JP gR(cZ*a){t*b=(t*)a Kt,&c=Ey;bP(c>1&&b[c-1]==b[c-2]>>63)c--;GQ<2&&aS(bb(*F0==*b?bb(*b):a;}om bO dM(FQ,G0){ct b(a);F7=z>>6,R=z&63,d=Ii;p(d+c<0)o bb(b.cu);cZ*e=gQ(d+c+1);P*f=b.aG,*g=e Kt;p(c>=0)g[c]=*f<<R;Ga=c<0?-c:1;i<d EV g[i+c]=f[i]<<R|f[i-1]/2>>(63-R);g[d+c]=t(f[d-HW>>1>>(63-R FJ gR(e)E1 bO Ar(ai a FP a-a)ah(a==a?gd:bc,"cannot convert float %f to integer",a);ac b;F7=__builtin_frexp(a,&b)*0x1p53;o dM(c,b-53);}
al bO i3(ai Fk aJ(l1(a)<4e18)?bb(a):Ar(a Fb ac As(m Ej FP dP(Et)o kh(Et;ai c=Gx?hS(a):Gw,d=cm(b)?hS(b):cd(b EI c!=d)GQ<d?0:c>d?2:3;p(!Gx&&!cm(F0 o 1;p(c-c)o Gx==(c>0)?0:2;o Gx?kh(a,i3(d)):kh(i3(c),b)EK uW(T*a,T*b,Jg FP(FD)&&Ey!=Gd)o aB==dL;Eo<Ey&&i<Gd EV p(FF=a Fr,d=b Fr;!i2(Il))o FD?m(aB==dL):d2(Il,aB FJ ki(Ey-Gd,aB)EK uX(m Ej,Jg){be c=aB==eA?y4:aB==b7?k9:aB==ok?y3:aB==hz?y1:aB==t0?yZ:y7;Hp=F6,c,{b}EI GZ)||GZ=F6,hd,{b,ac(aB)})))o d;p(IP IY&&b9(b IY)o uW(Fe(a),Fe(b),aB EI IP,JD b9(b,bs))o uV(Fm,aB EI aB!=dL||!GZ=F6,k9,{b}))Iw;o d.Kk?d:m(!aM(d)EF d2(m Ej,Jg FP eH(a)&&eH(F0 o uV(Fm,aB EI gk(Et)o O(aB>>As(Et&1);H*c=bl(a),*d=JW EI c==d&&(c==&au||c->cf==&lO))o ki(uO(Gr,F<U>(F0,aB);O e=c!=d&&d->dK&&gg(d,c);ez At=FD?aB:ez(aB^5)Hn f=0;f<2;f++){m g=f==e?uX(Fm,aB):uX(b,a,At EI!g.Kk)o g IS FD)IV.Hq)G3);EO bD=aB==eA?"<":aB==ok?"<=":aB==hz?">":">=";ED "'%s' not supported between instances of '%s' and '%s'",bD,c->bV,d->bV);}
E O Au(m Ej,Jg FP FL,JD Hq,JD Gn EY v&&Gn(b)->v)p(FF=Gn EY aa[0],d=Gn(b)F1[0];bZ(Il)&&!c.G(d))o aB&(aS(c)<aS(d)?eA:hz EI FD FP FL Gy&&Hq Gy)o uN(Fq(a),Fq(F0 G3 EI(a ET&&!b5(F0||(b ET&&!G4))IV.Hq)G3);}o dP(Et?aB>>kh(Et&1:aM(d2(Fm,aB));}O hA(m Ej,Jg FP JB FL)?JB Hq):ec::FL)&&ec::G(F0 o aB>>((GI>=IB)+(GI>IB))&1;p(ai Il;kg(Fm,Il)&&(c<d||c>d||(c==d&&a.G(F0))o aB>>((c>=d)+(c>d))&1;o Au(Fm,aB)FZ d3(m a,m b){o iI(==,b7);Hc Av(T*Ej,FF FP!Hq Gy)ED "keywords must be strings");Eo<Ey;i+=2)p(d3(a->aa[i],b))ED "got multiple values for keyword argument '%s'",dp(Fq(F0 G2(Et,aO(HI Fb V Aw(T*Ej){FF=uS(b EI!Gs)ED "argument after ** must be a mapping, not %s",dg(F0;y(Hp:aA(c))Av(JQ,ab(b,d));}D P oS(Ev GI>>(Fw?1:JB FL)?JB lA:ec::lA)EU V uY(a1*IL{jY c(E7?E7[b]:oS(FV[b].db),Hi);bP(Hh[c.n&Hi]>1)c.n+=c.f9;Hh[c.n&Hi]=c.jZ|b;}
E V uZ(a1*a){Hh=(at*)b6(Hi*4ULL+4,HL;E2<FR EV p(ad(FV[Kn))uY(a,i Fb V u0(a1*a){Ki=2ULL<<(63-hN(((Ey*3|8)-1)|7)),c=b*2/3;hB*d=(hB*)b6(c*16);t*e=E7?JM(c*8,HL:br;y(at i=0,f=0;i<FR EV{p(!ad(FV[Kn)JN e)e[f]=E7[i];d[f++]=FV[i];}FV=d,E7=e,a->bQ=0,FR=Ey;a->dI=c-Ey,Hi=b*(b>8&&b<1<<19?2:1)-1;uZ(a)Is cA(m);D P u1(Km{Ki=2870177450012600261;y(FF:a){b+=cA(c)*14029467366897019727ULL;b=(b<<31|b>>33)*11400714785074694791ULL;}o b;Hs u2(FQ){cz b(a);F7=u1(b)+(Ii^2870177450012600261^3527539 FJ c==-1?1546275796:c EU O u3(Ev eo(a)&&F EY C!=hG;Hs Ax(HA){Fz n=(Fz)JS;P a=Gb<<2*IM,b=a Kb c;a;b=(b^b>>29^c)Ft FP a>=8)memcpy(&c,n,8),n+=8,a-=8;aH y(c=0;a;)c=c<<8|n[--a];}b=(b^b>>32)Ft>>32;o ap->cA=b+!b EU t oT(U*Fk aJ(a->cA)?a->cA:Ax(a Fb t oU(FQ){aj Ki=(1ULL<<61)-1;Hx=53;p(eI(HY{ai d=cd(a EI d-d)o d>0?314159:d<0?-314159:0;a=bb(__builtin_frexp(d,&c)*0x1p53);}ct d(a);P e=0;Ga=JF;i--;)e=(e*8%b+(d[i]^d.cu)%b)%b;ew f=ew(e-d.cu)<<(c+1228)%61;t cA=((P(f)&b)+P(f>>61))%b;o!d.cu?cA:cA==1?-2:-cA;}
t u4(Ev a ET?0xFCA86420:GI>>4 FZ fJ(m a,m b){o iI(>=,t0)FZ gl(m Ej){o iI(<=,ok)EU O kj(Ev!G4||(fJ(a,t(1ULL<<63))&&gl(a,t(Ks>>1))Fb t u5(E0 eH(Hz u2(a EI FL Gy||u3(Hz oT(Gr EI kb(Hz oU(a);F3),*b=C;Ga=1;!b->eg[dT];b=JV++))p(b->eg[k9]||b->eg[hd]||b==&a5)dA;p(b==&cp)o u4(a EI!b->eg[dT]||b Im[dT]ET)ED "unhashable type: '%s'" IR);FF=F6,dT EI!cm(c))ED "__hash__ method should return an integer" FJ kj(c)&&!c.G GX?bt(c):oU(c);}t cA(Ev aJ(a2(a)&&a.R<1ULL<<61)?Gc:u5(a Fb O u6(FF,Hp FP G(c Gy&&G(d Gy)o kf(Fq(c),Fq(d)EI bU*a=Gn(c),*b=Gn(d);G(c,JD G(d,bs))p(Ey==Gd&&!memcmp(a->aa,b->aa,a->v*8))IK;o hA(Il,b7 Fb at*u7(a1*Ej,F7 FP!FV)u0(a EI!E7){E7=JM((FR+a->dI)*8ULL,HL;E2<FR EV p(ad(FV[Kn))E7[i]=cA(FV[Kn EI FR)uZ(a)IS c==-1)c=cA(b);at*d=Hh,e=Hi;y(jY f(c,e);at g=d[f.n&e];f.n+=f.f9){at*h=d+(f.n&e),j=g^f.jZ;p(j>e||E7[j]!=c)df;O k=FV[j].db.Hq)||u6(FV[j].db,b EI d!=Hh||*h!=g)o u7(Fm,c EI k)o h;}o br;}
D at*Ay(a1*Ej FP!Ey)o br;at c=Hi;y(jY d(oS(b),c);at e=Hh[d.n&c];d.n+=d.f9)p(e^=d.jZ;aJ(e<=c&&a->cI[e].db.G(b)))o Hh+(d.n&c FJ br;}D at*oV(a1*Ej,F7){GQ!=-1||E7?u7(Fm,c):Ay(Et;}D hB&oW(a1*a,at*JR FV[*b&Hi];Hc Az(a1*Ej,F7,Hp FP!a->dI)u0(a EI E7)E7[FR]=c==-1?cA(b):c;FV[FR]={b,d};Ey++,a->dI--;uY(a,FR++Fb V u8(a1*Ej,F7,Hp FP at*e=oV(Fm,c))oW(a,e).cy=d;aH Az(Fm,Il)FZ oX(Ev Fw||JB FL)||ec::FL)Is u9(Ev aJ(oX(a))?-1:u5(a)EU V gS(a1*Ej,FF){u8(Fm,u9(b),c Fb a1*AA(Km{a1*b=eG<a1>(b0);Eo<Ih;i+=2)gS(b,Jz,a[i+HW Fn EU a1*i4(e1 Fk AA(bC(a)Fb a1*AB(FQ){a1*b=i4({});b4 c=bC(Fe(HY;Eo<HZ;i+=2)gS(JA[i],Kr+HW Fn E1 V AC(dz*a,b4 b){a->f7=hL(b);}bO el(cS a FP aS(bb(HY==a)o bb(a);cZ*b=iZ<cZ>(en,16);Gd=1+(a!=t(HY,b Kt[0]=Fm Kt[1]=a>>64 Fn;}JP gm(m Ej,P c=0 FP cS d,e;eK(JQ)&&eK(b,e))p(!(c?AD(d,e,&d):AE(d,e,&d)))o el(d);ct f(a),g(b);t h=JC<g.v?JC:g.v,j=JC+g.v-h+1,i=0;cZ*k=gQ(j);P l=-c;aC va=[&](P cX,P AF){P oY=cX+(AF^c);k Kt[i]=oY+l;p(aJ(~oY))l=oY<cX;}Kb*AG=f.aG,*kk=g.aG;i<h EV va(AG[i],kk[i]);y(;i<j EV va(f[i],g[i]FJ gR(k);}
bO dc(m Ej){o gm(Fm,-1 Fb P oZ(P*JE P*Fd,P c){P d=0;Eo<b EV{ew e=ew(Jz)*c+Gm+d;Gm=e,d=e>>64;}o d;}E lH AH(m Ej,F7){ac d=hN(ct(b)[c-HW;b=dM(b,d);ct e(b),f(IN,F0;cZ*g=F<cZ>(dM(JQ)),*h=gQ(ct(a).v-c+2);Ga=h->v-1;i--;){P*j=g Kt+i,&k=j[c],l=e[c-1];P hT=k<l?(ew(k)<<64|j[c-HW/l:-1,AI=j[c-1]-hT*l;hT-=k<l&&ew(hT)*e[c-2]>>64>AI;k+=oZ(j,f.aG,c,hT)-hT;y(;k;hT--)k+=oZ(j,e.aG,c,1);h Kt[i]=hT;}o{gR(h),dM(g,-d)};}E lH gT(m Ej){Fv)&&d>0){ew bD=c>>127,e=(c^bD)/d^bD;o{el(e),el(c-e*d)};}ct f(a),g(b EI f.cu||g.cu){aC[e,h]=g.cu?gT(IN,a),IN,F0:gT(dc(-1,a),b EI g.cu)o{e,IN,h)};o{dc(-1,e),gm(b,dc(-1,h))};}t j=g.v-!g[g.v-1];p(!j)ah(oz,"division by zero" EI j>1)o JC<g.v?lH{0,gm(a,0)}:AH(Fm,j);cZ*k=gQ(JC);P h=0;Ga=JC;i--;)h=f[i]-(k Kt[i]=(ew(h)<<64|f[i])/ *g.aG)**g.aG;o{gR(k),el(h)}EK zD(m Ej,be c,m(*d)(m,m)){Jw=G4&&ad(F EY F4[c])?F6,c,{b}):cb;o e.Kk?d(Et:e;}
al bO vb(m Ej,G0){o gm(dM(a,z),b Fb bO fc(m Ej){Fv)&&d==t(d)&&c==t(c))o el(c*Ib EI e.v>JC)o fc(b,a EI e.cu)o IN,fc(IN,a),b)EI f.cu)o IN,fc(a,IN,F0 EI e.v>99){t g=JC/2*64;t8 h(a,g),j(b,g);m k=fc(h.iK,j.iK),l=fc(h.j0,j.j0);m AJ=dc(fc(gm(h.iK,h.j0),gm(j.iK,j.j0)),gm(k,l)FJ vb(vb(k,AJ,g),l,g);}cZ*eJ=gQ(e.v+JC);Eo<e.v EV eJ Kt[i+JC]=oZ(eJ Kt+i,f.aG,JC,e[i]FJ gR(eJ Fb ai dB(E0 eI(Hz Gw;ai b=Fw?Gc:hS(a EI b-b H5 "int too large to convert to float")Fn EU m AK(m Ej)HF(Et?fc(Et:IE*dB(b)EK ep(m Ej,be c,be d,EO bD){H*e=bl(a),*f=JW);O g=e!=f&&!f Im[d].G(e Im[d])&&gg(f,e)Hn h=0;h<1+(e!=f);h++){m i=h==g?F6,c,{b}):bM(b,d,{a}EI ad(i)&&!i.Kk)o i;}ED "unsupported operand type(s) for %s: '%s' and '%s'",bD,e->bV,f->bV)EK AL(m Ej)J2(Et?AK(Et:ep(Fm,jx,jA,"*");}
E m vc(m Ej){ai Il;o kg(Fm,Il)?c*d:AL(Et Ht aV(m a,m b){F7;o aJ(bZ(a,b)&&!AM(t(a.R),aS(b),&c))?m(c,0):lE(*):fD(vc)JJ l2(ai a){volatile ai b=a Fn EU ai vd(Gj){
#ifdef _WIN32
o __builtin_powl(Et;
#else
o __builtin_pow(l2(a),l2(F0;
#endif
Hc ve(Ia,G0){bw&b=Kq;y(F7=0,d;c<z&&(d=write(a->ej,b.aG+c,z-c))>0;)c+=d;memmove(b.aG,b.aG+z,b.v-=z);a->lL=0;Hc vf(FP Ia=j9[1];a&&a->lL)ve(a,a->lL Fb V fd(Ia){vf(EI IA)fd(IA);ve(a,Kq.v)E1 V o0(FP j9[HW fd(j9[HW;y(Ia=iU;a;a=a->hu)fd(a);}EG gU(EO a){o0();fprintf(stderr,"line %d: %s is not supported in C++\n",fB%100000,a);_Exit(1 Fb ai AN(Gj){ai c=vd(Et;p(aJ(c-c==0)||a-a||b-b)GQ;p(!a)ah(oz,"0.0 cannot be raised to a negative power" EI __builtin_isinf(vd(l1(a),F0 H5 "Numerical result out of range");gU("a power that is a complex number")EU ai o1(Gj FP ai fK=a*a;b==2&&fK>1e-200&&fK<1e200){ai c=a*134217729-(a*134217729-a),d=a-c;p(fK+(c*c-fK+2*c*d+d*d)*1.0625==fK)o fK;}o AN(Et;Hs vg(m z FP gi(z)EW "negative shift count" FJ b5(z)?H0:ct(z)[0];}JP AO(m Ej FP cS c;eK(HI)&&HM&&IB<128&&c>>(127-aS(F0==c>>127)o el(ew(c)<<aS(F0;G0=vg(b EI a.G(0)||a.G(In)o 0;p(kh(b,dM(1,66))H5 "too many digits in integer" FJ dM(a,z);}
E m AP(m Ej)HF(Et?AO(Et:ep(Fm,sG,zc,"<<");}Fg>EL ce(m Ej){P z=IB/2;o aJ(bZ(a,b)&&z<63&&t(a.R<<z)>>z==t(a.R))?m(GI<<z,0):fD(AP)EU bO hU(Ev gi(a)?IN,a):da(a Fb t AQ(FQ){ct b(Fw?m(llabs(aS(a))):hU(HY;P c=b[Ii-1]Fn.v*64-(c?hN(c):64)Is fL(Ev Fw&&t(GI)>0?63-hN(GI):AQ(a Fb bO i5(m,t);E m AR(m Ej FP b.G(2)&&Fw)o aV(a,a);p(!dP(Et||gi(F0 o o1(IE,dB(b)EI a.G(2)&&a2(F0 o ce(1,b EI b5(b)&&fL(a)>1 Hw FJ i5(a,b5(b)?2+ct(b)[0]%2:ct(b)I3 EK l3(m Ej)J2(Et?AR(Et:ep(Fm,y9,ze,"** or pow()")EU m fK(Ev Fw?aV(a,a):eI(a)?o1(Gw,2):l3(a,2);}bO i5(m Fd FP!b)o 1;FF=i5(Fm/2),fK=fc(c,c)Fn&1?fc(fK,a):fK;Hc gV(bw&Ej,F7=1){ct d(b EI d.cu)a.W("-",1);p(JF<2&&c<20){aw e[20],HH=e+20,*n=end Kb f=(d[0]^d.cu)-d.cu;f||Ja<c;f/=10)*--n='0'+f%10;a.W(n,end-n);o;}t g=JF*9;aC[h,f]=gT(d.cu?IN,b):b,i5(10,g));gV(a,h,c-g);gV(a,f,g);}
E af*gW(E0 FL Gy)o Fq(a EI!Fw)o GK(F6,ny)Gy;bw b;gV Hd Fn.ee(Fb af*fe(Ev Fw?gW(a):GK(F6,dj)Gy E1 af*AS(dz*a){cz b(a->f7 EI Ii!=1)o Ii?fe(a->f7):aE("");o IP,oA)?fe(b I3:gW(b I3 E1 af*AT(dz*a){cz b(a->f7 FJ fa(Ii==1?"%s(%s)":"%s%s",Gk->bV J7(Ii==1?b[0]:a->f7)))E1 m vh(FQ){cz b(F<dz>EY f7)Fn.v?b[0]:B E1 m AU(Ev cz(F<dz>EY f7).v>1?F<dz>EY f7:vh(a)E1 O l4(m Ej){y(FF:aA(eH(b)?b:GJ{b})))p(!G(c,cq)||!gg(GB(c),&eD))ED "catching classes that do not inherit from BaseException is not allowed" FJ lZ(Et E1 m AV(FQ){m*b=bl EY a7;p(!ad(b[nt])||!ad(b[la]))ED "'%s' object does not support the context manager protocol" HO FJ F6,nt)E1 m AW(m Ej FP b ET)o F6,la,{B Ij}),B;o aM(F6,la,{JW),b,eG<ck>(cp)}))?B:b;}EL ff(FQ,EO b,H&c=us FP!aJ(ad(a)))ah(c,"name '%s' is not defined",b FJ a;}
ar ac AX(E0 IP,lQ)){HP=AU(a EI b ET)o 0;p(cm(F0 o b5(b)?-1:ac(bt(F0;fprintf(stderr,"%s\n",dp(gW(b)));o 1;}Hx=F<dz>EY fB;EO d=dp(gW(HY;fprintf(stderr,"Traceback (most recent call last):\n  File \"%s\", line %d\n%s%s%s\n",zp[c/100000],c%100000,dg(a),*d?": ":"",d);o 1 E1 O AY(FQ){dq{o as(a,lo)({}),az;Fa{GH;}}ar V AZ(FP uv)uv(EI ad(iV)&&!iV ET&&!AY(iV))o0(),_Exit(120 EI uw)uw()E1 ac A0 If*a,V(*b)()){zK=a;bj.n9=If)zZ(0);z9();gM(&c1);Af();Hx=0;y(volatile aC bi:{b,AZ}){dq{bi();Fa{dq{c=AX(c1);Fa{c=1;}}}o0(FJ c;}m A1(Ev a EK A2(E0 bl EY cf!=&dN)o b9(c1,ge)?vh(c1):B;o strcmp(dg(a),"generator")?B:F<cY>EY f8;}m aQ(m Ej FP!Fp&&bl EY dK)p(FF=F6,jy);Gs)GQ;FF=bi(a EI Gs||ad(c=F0 GQ;Hp=A2(a);by(d ET?lV(&ge,{}):lV(&ge,{d Js}
m A3(Ev aQ(a,aq EF tW(FQ,Kh FP FL Gy)o n<Fq EY v?ID(*Fq(HY[n]):aq;p(!eH(Hz ei(a);cz b(a FJ n<Ii?b[n]:aq EU m o2(m Ej)HF(Et?dc(Et:IE-dB(b)EK o3(Fu,EO bD){FF=bM(Et;p(!Gs)ED "bad operand type for unary %s: '%s'",bD HO FJ c EK A4(Ev eI(a)?m(-Gw):Gx?o2(0,a):o3(a,y8,"-" EF e4(Ev aJ(a2(a)&&a.R!=1ULL<<63)?m(-GI,0):A4(a)JJ kl(Gj FP!aJ(b))ah(oz,"float division by zero" FJ a/b;}E ai A5(Gj){ai c=vi(Et,d=kl(a-c,b)-(c&&(c<0)!=(b<0));ai e=__builtin_floor(d FJ d?e+(d-e>.5):A6(0,a/b)EU m vj(m Ej)HF(Et?gT(Et.t9:A5(IE,dB(F0 EK A7(m Ej)J2(Et?vj(Et:ep(Fm,yX,zb,"//")Ht iG(m Ej){F7=Gc,bD=c>>63;o aJ(bZ(a,b)&&t(b.R)>0)?bb(P(c^bD)/HB)^bD):fD(A7);}
E m A8(m Ej)J2(Et?o2(Et:ep(Fm,sL,zg,"-")EK A9(m Ej){ai Il;o kg(Fm,Il)?c-d:A8(Et Ht a0(m a,m b){F7;o aJ(bZ(a,b)&&!AD(t(a.R),t(b.R),&c))?m(c,0):lE(-):fD(A9)FZ cE(m a,m b){o iI(<,eA);}ag<3>oi(m Ej,FF){a=da(a),b=da(b),c=da(c EI c.G(0)EW "range() arg 3 must not be zero");m z=e4(iG(a0(a,b),c)FJ{HI,a2(z)?z:bb(cE(z,0)?0:1LL<<61)}Is aX(Ev aS(aJ(a2(a))?a:oi(0,a,1).n[2])EK Ba(hw*fb){cY*a=(cY*)fb;p(a->iH EW "generator already executing" EI a->cg<0)IV->f8=B,aq;Z b;a->iH=az;dq{FF=a->tY(a);a->iH=ay,a->tZ=B;p(!Gs)a->cg=-1 Fn(c);Fa{a->iH=ay,a->cg=-1;p(b9(c1,ge))ah(j8,"generator raised StopIteration");gP;}}He a>a*i6(m(*b)(cY*)){a*c=new(dO(bv(HY)a;c->C=&oD,c->bi=Ba,c->tY=b;c->tZ=c->f8=B,c->cg=0,c->iH=ay;GQ;}V Bb(cY*a FP a->iH EW "generator already executing");a->cg=-1;}
D O ds(m Ej){o iI(>,hz)FZ d4(m a,m b){o iI(!=,dL)FZ gX(FQ,af*JR iX(a Gy?uN(Fq(a),b):hA(Fm,b7)EU O fM(m Ej FP a.Hq)||!G4||!Hq,*F EY C))IV.Hq EI FL Gy||u3(Hz kf(Gr,F<U>(b)FJ FL,JD!Gn EY v&&!Gn(b)->v;}EL eL(m a,m b)FG?m(t(IB)<t(GI)?IB:GI,0):cE(b,a)?b:a;}EL hV(m a,m b)FG?m(t(IB)>t(GI)?IB:GI,0):ds Hd?b:a JJ vk(Gj){o b>a?b:a EK Bc(Fu,FF){dq{Hp=oP(Et;o GZ)?d:c;Fa{p(!b9(c1,iR))gP;GQ;}Hc Bd(Fu,FF){O d=!ad(c EI FL,cq)){IT=GB(a EI!I5)ED "cannot set an attribute of immutable type '%s'" IR EI d&&!C->eg[b])oQ(Et;o S(*C,JA)IS Jw=bl EY a7[b];ad(e))p(GZ?bM(e,yU,{a}):bM(e,nx,{HI})))o;m*f=uQ(Fm,!d EI!f||(d&&!ad(*f)))oQ(Et;*f=c;}D V A(Fu,FF FP aJ(b5(a)))p(Ju=F EY C->cl[b];aJ(d>0))o V(F<m>(a)[-d]=c);Bd(Fm,c);}
E m o4(m Ej,be c){O d=Hq,cq);IT=d?GB(b):JW);Ga=0;H*e=JV)EV{p(!a.G(e))df;m f=oN(C,c,i+1 EI!ad(f))ah(iR,"'super' object has no attribute '%s'",dp(oO(c))FJ gO(f,d?aq:b,C);}ED "super(type, obj): obj must be an instance or subtype of type")EU m i7(m C,be Fk GB(C)->eg[a]?GB(C)Im[a]:aq EU m Be(FQ){IT=GB(a FJ FL,cq)&&C->eg[et]?F4[et]:a EK vl(FQ,J b){dq{o cH(Et;Fa{Gu}}E T*vm(Km{T*b=gN(a);Eo<Gd EV b Fr=ei(b Fr)Fn;}m o5(b4 c,O d FP HZ==2&&!d&&G(c[0]IY&&G(c[1]IY)o fb(uu,[a=Fe(c I3,b=Fe(c[HW,n=0LL Kg{p(n>=Ey||n>=Gd)o n=H0,aq;o HR,GJ{a F1[n-1],b F1[n-1]Ex FJ fb(uu,[=,e=vm(c)]{ol f(e EI JC&&JC==e->v)o hL(f);Ga=1;d&&i<e->v EV p(JC||ad(bi(e Fr))EW "zip() arguments differ in length" FJ aq;Ex m o6(m w,FQ,b4 b){FF=ei(a);T*d=Ii?vm(b):br;o fb(zM,[=,e=Be(w)]{m f=bi(c EI!ad(f))o f;p(!d)o vl(e,{f});ol g(d EI g.v<HS)o aq;o vl(oJ(e,f),J(g.aa,g.v,0));Ex
E m vn(J a,Jg){HP=B,c=aq,d=aq,e=0;y(aj m*f=a.end();f<a.end()+2*a.c9;f+=2 FP gX(*f,aE("key")))b=f[1];Fo gX(*f,aE("default"))&&Ih==1)c=f[1];aH ED "unexpected keyword argument")IS!Ih)ED "expected at least 1 argument, got 0");y(m g:aA(Ih==1?a[0]:gN({a.aa,Ih}))){m h=b ET?g:cH(b,{g}EI!GZ)||(aB==eA?cE(h,e):ds(h,e)))d=g,e=h IS!GZ)&&!GZ=c)EW "%s() iterable argument is empty",aB==eA?"min":"max" FJ d EU m vo(J Fk Ih==2&&!a.c9?eL(a[0],a[1]):vn(a,eA)EU m o7(J Fk Ih==2&&!a.c9?hV(a[0],a[1]):vn(a,hz)EU m Bf(m Ej)HF(Et?gm(Et:IE+dB(b)EK Bg(m Ej)J2(Et?Bf(Et:ep(Fm,hc,nv,"+")EK o8(m Ej){ai Il;o kg(Fm,Il)?c+d:Bg(Et EK Bh(aA&a,ai b,O&c){ai d=0;bP(!(c=!a.aQ())){Jw=a.a8;p(eI(e)){ai f=cd(e),g=b+f;d+=l1(b)>=l1(f)?b-g+f:f-g+b;b=g;}Fo cm(e)&&kj(e))b+=bt(e);aH dA IS d&&__builtin_isfinite(d))b+=d;GQ?b:o8(b,a.a8)Ht W(m a,m b){F7;p(!bZ(Et&&t1(Et&&(Fw||HM||a.G(F0)o Fw?b:a;o aJ(bZ(a,b)&&!AE(t(a.R),t(b.R),&c))?m(c,0):lE(+):fD(o8);}
E m o9(m Ej){aA c(a EI Hq Gy||eo(F0 ED "sum() can't sum strings");y(O d=cm(b)&&!fH(b)&&kj(b);d;FP!c.aQ())o b;Jw=c.a8;b=W(b,e);d=bZ(b,e)||(cm(e)&&kj(e)&&kj(F0;}O f=ay;p(eI(F0 b=Bh(c,cd(b),f);bP(!f&&c.aQ())b=W(b,c.a8)Fn;}O Bi(FQ){y(HP:aA(HY p(aM(F0 IK;GH;Hs pa(){timeval a;gettimeofday(&a,br);IV.tv_sec*1000000000LL+a.tv_usec*1000;Hs Bj(){
#ifdef _WIN32
hs t a=pa(FJ pa()-a+1000000000;
#else
timespec b;clock_gettime(CLOCK_MONOTONIC,&b)Fn.tv_sec*1000000000LL+b.tv_nsec;
#endif
}t Bk(){o clock()*(1000000000LL/CLOCKS_PER_SEC);}ai l5(){o Bj()/1e9;}ai vp(){o Bk()/1e9;}t Bl(){o 7 E1 ai Bm(t a){
#ifdef __linux__
timespec b;p(clock_gettime(a,&b))ah(hI,"[Errno 22] Invalid argument")Fn.tv_sec+b.tv_nsec*1e-9;
#endif
ah(iR,"module 'time' has no attribute 'clock_gettime'");}V Bn(m){}E m Bo(a1*a,zB b,Hx){at n=c>0?a->bQ:FR-1;o fb(zN,[=,d=Ey,e=Ey Kg{p(!a)o aq;p(Ey!=d)d=-1,ah(j8,"dictionary changed size during iteration");bP(n<FR){hB f=FV[n];n+=c;p(!ad(f.db)JN!e--&&c>0)a=br,ah(j8,"dictionary keys changed during iteration")Fn==t4?f.db:b==zC?f.cy:GJ{f.db,f.cy Ex IV=br,aq;Ex m Bp(a1*Fk Bo(a,t4,1)EU t vq(a1*IL{o E7?E7[b]:-1 EK pb(a1*Ej,FF){at*d=oV(Fm,u9(b)FJ d?oW(JQ).cy:c EU m pc(a1*Ej){FF=pb(Fm,aq EI!Gs&&!ad(c=F6,y5,{b})))lW(oA,b FJ c EU O vr(a1*Ej){o ad(pb(Fm,aq));}t Bq(a1*Fk Ey;}E at*hW(a1*,at);D b8*hW(eC*Fd){o Hh+b*2*a->iP;}at*hW(a1*IL{jY c(E7?E7[b]:oS(FV[b].db),Hi);bP(Hh[c.n&Hi]!=(c.jZ|F0 c.n+=c.f9;o Hh+(c.n&Hi Fb O Br(a1*Ej FP JW)Im[eY].G(b0.a7[eY])){a1*c=Jf;E2<c->end EV p(hB d=c->cI[i];GZ.db))u8(JQ.db,vq(c,i),d.cy FJ az;}Jw=uS(b EI!ad(e))GH;y(m f:bC(gj(e)))gS(a,f,kc(b,f)FJ az;}
al T*vs(Ev FL IY?Fe(a):gj(a EF l6(Ev eH(a)?a:ke(vs(a)Fb V pd(a1*Ko FP Ii>1)ED "dict expected at most 1 argument" EI Ii&&!Br(Fm I3)y(FF:aA(b I3){cz d(l6(c)EI JF!=2 EW "dictionary update sequence element must have length 2");gS(JQ[0],d[HW;}FI<2*b.c9;i+=2)gS(Fm[Ii+i],b[Ii+i+HW;}a1*vt(J a){a1*b=i4({}FJ pd Hd,b;}m vu(a1*Ej){o pd(a,{b}),a;}m vv(m Ej FP!IP,b0)||!b9(b,b0)Iw;o vu(vt({a}),b EF Bs(m Ej){o vv(b,a EF Bt(a1*Ej,t aB FP(HT||!b9(b,b0)Iw;O c=Ey==Jf->v;y(at i=0;c&&i<FR EV{hB d=FV[i];p(!GZ.db))df;at*e=oV(Jf,d.db,vq(a,i));c=e&&i2(d.cy,oW(Jf,e).cy);}GQ G3)E1 O pe(bw&Ej,b4 c,O d=In{y(fC*e=fC::j1;e;e=e->dy)p(e->j2.G(F0 GH;fC f(b);Eo<HZ EV a.W(!i?"":d&&i%2?": ":", ").W(fe(c[i]));IK E1 af*Bu(a1*a){T*b=EE;E2<FR EV p(ad(FV[Kn))aO(b,FV[Kn),aO(b,FV[i].cy);bw c;Jy(b),HL)c.W("...");GQ.W("}").Ku;}
ar ga vw(af*Ej){aw c[16]=" ";Ju=1;Eo<Ey&&d<14 EV p(at e=HX;e!='-'&&e!='_')c[d++]=e|32;c[d]=' ';at aX=strstr(" ascii usascii ",c)?128:strstr(" latin1 iso88591 ",c)?256:0;p(!aX&&!strstr(" utf8 utf8sig ",c))gU("this encoding" FJ{aX,!aX&&d>5,b}E1 aw vx(ga a,H&b){EO c=a.t5 ET?"strict":dp(GK(a.t5 Gy EI!strcmp(c,"strict"))ah(b,"the encoding has no such character" EI strcmp(c,"ignore")&&strcmp(c,"replace")&&strcmp(c,"surrogateescape"))gU(c FJ*c E1 af*vy(ga a,U*b){bw c;Fz n=(Fz)b->aG,HH=n+Gd;p(a.lG&&Gd>2&&!memcmp(n,"\xEF\xBB\xBF",3))n+=3 Hn d;Iz;n+=d){d=a.aX?1:uE(n,Ja);O e=d>1?d==lT(*n):*n<128||a.aX==256;aw f=e?0:vx(a,zJ EI e&&d==1)c.W(*n);Fo f=='r')c.W(0xFFFD);Fo f!='i')c.W(ka(n,d));}GQ.Ku E1 U*Bv(ga a,HA,IT){bw b;p(a.lG)b.W("\xEF\xBB\xBF");Eo<Gb EV{at c=I6;O d=a.aX?c<a.aX:!uC(c);aw e=d?0:vx(a,oC EI e=='s'&&!uB(c))ah(oC,"the encoding has no such character" EI d&&a.aX)b.W(c);Fo e=='r')b.W('?');Fo e!='i')oG(b,ID c));}o b.ap(C Fb O Bw(HA,af*a){O b=kf(a,aE("ascii"))||kf(a IZ)Fn&&!IM&&lS(JS,Gb);}
af*vz(U*a,af*b,af*c FP Bw(Et)o(af*)ht(&au,Jd,Ey FJ vy(vw(JA),a)EU af*vA(FQ,af*JR ad(a)?GK(a Gy:b;}E U*pf(Ev eo(a)?Gr:F9(a,lO)EU af*Bx(m Ej,FF FP!Fp&&!Gs)o gW(a);I d=as(pf(a),nT FJ Fq(d({vA(b IZ),vA(c,aE("strict"))})Fb t hX(E0 Fw||a2(a=da(HY)o aS(a FJ hA(a,0,eA)?-(H0):H0 EU at By(FQ){t b=hX(a EI P(b)>255 EW "byte must be in range(0, 256)")Fn E1 U*Bz(Ia,HA){ga&b=*(ga*)a->os,c=b;b.lG=ay;o HK=='w'?Bv(c,ap,&au):vy(c,ap);}O BA(U*Fk!Hg&&lS(Jd,Ey Fb U*BB(Ia,HA){o((ga*)a->os)->lG||!BA(ap)?Bz(a,ap):ap E1 aW*BC(aW*Ej,FF,Hp){ga e=vw(b ET?aE("utf-8"):GK(b Gy,c);a->os=new(b6(bv e))ga(e);a->iN=BB,a->lM=e.aX,a->ot=d.G(B EI!d ET&&d4(d,bx('\n'))&&(HK=='r'||d4(d,aE(""))))gU("this `newline`" FJ a E1 EO BD(E0 eo(HY a=ka(F<U>EY aG,F<U>EY v FJ dp(GK(a Gy);}
EG vB(EO a=""){H&C=errno==ENOENT?zI:errno==EEXIST?zU:hI;ah(C,"[Errno %d] %s: '%s'",errno,strerror(errno),a)E1 t BE(ac ej){ao stat status;p(fstat(ej,&status))vB(FJ status.st_size E1 V BF(ac a){
#ifdef _WIN32
_setmode(a,0x8000);
#endif
}ar aW*pg(H&C,ac a,EO b FP!iU)gM(&iU);aW*c=new(b6(bv(aW)))aW;c->C=&C,c->ej=HI->hu=iU;c->zF=JA->ek=strchr(b,'r')?'r':'w';c->iO=a==2||isatty(a);
#ifdef _WIN32
BF(a);c->ot=&C==&dn;
#endif
o iU=c E1 m BG(FQ,af*b,F7,Hp,Jw,m f,O g){EO h=dp(b),*i=strpbrk(h,"rwax");O eo=strchr(h,'b');p(strchr(h,'+'))gU("a file for both reading and writing" EI!i||Gd!=1+!!strpbrk(h,"bt")EW "invalid mode: '%s'",h EI eo?!d ET||!e ET||!f ET:!c EW "invalid argument for this mode" EI eo&&!c&&*i=='r')gU("unbuffered reading");y(aW*j=iU;j;j=j->hu)p(j->ej>2)fd(j);ac k=*i=='w'?O_TRUNC:*i=='a'?O_APPEND:O_EXCL;ac l=*i=='r'?O_RDONLY:O_WRONLY|O_CREAT|k;EO e3=Gx?br:BD(a);ac ej=e3?open(e3,l,0666):bt(a EI!e3)BE(ej);Fo ej<0)vB(e3);aW*eJ=pg(eo?eF:dn,ej,h);eJ->ug=g,eJ->iO=eo?!c:eJ->iO||c==1;eJ->lM=az;o eo?eJ:BC(eJ,d,e,f EF BH(Ia FP IA)o IA;aW*b=IA=pg(eF,a->ej,HK=='r'?"rb":"wb");b->ek=HK,b->iO=ay,b->lM=az Fn;}V ph(Ia){fd(a EI IA)ph(IA EI HK&&a->ug)close(a->ej);HK=0 EU t vC(Ev a ET?-1:bt(a Fb af*vD(aW*Fd,F7=0){bp*d=a->hD.aG+Gq;Gq+=b,b-=c;IV->iN?(af*)a->iN(a,ht(&au,d,F0:ka(d,b);}
EG pi(Ia){ah(HK?zS:bc,"the file is not open for that" Fb O BI(aW*Fd){bw&c=a->hD;p(Gq)memmove(c.aG,c.aG+a->cc,c.v-=a->cc),Gq=0;c.fA(b,In;bp*n=c.aG+HZ;aW*d=IA;t e=d?d->hD.v-d->cc:0;vf(EI e)memcpy(n,d->hD.aG+d->cc,e=e<b?e:b),d->cc+=e;Fo(e=read(a->ej,n,b))<0)ah(hI,"cannot read" EI!a->ot)HZ+=e;aH y(bp HH=n+e;Iz;HR){bp f=*n;p(f!='\n'||!a->uf)c.aG[HZ++]=f=='\r'?'\n':f;a->uf=f=='\r';}o e;Hs pj(Ia,t aX,O b FP HK!='r')pi(a);F7=0,d=aX<0&&!b?1<<16:Gk==&dn?8192:4096 Hn e=0;aX;){t f=a->hD.v-Gq-c;bp*n=a->hD.aG+Gq+c;p(!f FP!BI(JQ))dA;}Fo aX<0 FP bp HH=b?(bp*)memchr(n,'\n',f):br)GQ+(Ja)+1;c+=f;}aH{e=e?e-1:a->lM?0:lT(*n)-1;c++,aX=b&&*n=='\n'?0:aX-!e;}}GQ IH*BJ(aW*Ej){o vD(a,pj(a,vC(b),In Fb jV*vE(aW*Ej,O c){Ju=pj(a,vC(b),c);Gq+=d;o(jV*)ht(&bg,a->hD.aG+Gq-d,d);}jV*BK(aW*Ej){o vE(Fm,In;}jV*BL(aW*Ej){o vE(Fm,HL;}t BM(aW*Ej){HA=pf(b EI HK!='w')pi(a EI Kq.v+Gb>4096)fd(a);Kq.W(ap);p(Gb>=4096||a->iO)fd(a FJ Gb;}
V BN(Ia){fd(a EF BO(Ev a;}V BP(FQ,J){as(a,ln)({Ex D bO bz(Ev FL IY?bb(Fe EY v):m(hQ(a)Fb O BQ(m Ej FP FL Gy&&Hq Gy)o uO(Fq(a),Fq(F0<0;p(FL IY&&Hq IY)o aM(uW(Fe(a),Fe(b),eA)FJ hA(Fm,eA)FZ km(m Ej FP bZ(Et)o t(GI)<t(IB EI gh({GI&IB,0}))o Gw<cd(b EI FL,JD Hq,bs)){bU*c=Gn(a),*d=Gn(b);Eo<Gl&&i<HS&&bZ(c Fr,d Fr)EV p(t e=c Fr.R,f=d Fr.R;e!=f)o e<f;}Fo JB FL)&&JB G(F0{o GI<IB;}o BQ(Et;Hs BR(HP,FF,Ju,FQ,Jw,O f){t g=a ET?-1:bt(a EI d<0 EW "lo must be non-negative" EI g==-1)g=bt(bz(b)EI T*h=Fe(b);Hq IY&&g<=h->v&&e ET)Ga;d<g&&bZ(h F1[i=P(d+g)/2],c);){oF(h F1+P(d+i)/2);oF(h F1+P(i+g)/2);t j=-(t(h Fr.R)<t(c.R+f));d+=(i+1-d)&j,g=i+((g-i)&j);}bP(d<g){t i=(P(d)+g)/2;m k=ab(b,bb(i));p(!e ET)k=cH(e,{k}EI km(f?c:k,f?k:c)!=f)d=i+1;aH g=i;}o d EU t BS(FQ,FF,Ju,HP,Jw){o BR(HI,d,b,e,HL;}
He a>m BT(H&C,a JR fb(C,[=Kg->m{dq{o b();Fa{Gu}Ex m BU(m Ej,FF){o BT(zP,[=,d=ei(a),e=aq Kg{p(!c ET)o e=c,c=B,e;m f=bi(d EI!ad(f))o f;o e=!ad(e)?f:b ET?W(e,f):cH(b,{e,f Ex);}P tF(t Fk el(a).R;}om m l7(m Ej,aw bD){Fv))o el(JY '&'?c&d:JY '|'?c|d:c^Ib EI e.v<JC)o l7(b,a,bD);t g=JC,h=JY(f.cu?'|':'&')?g:e.v,i=0;cZ*j=gQ(h);P*k=j Kt,*l=e.aG,*kk=f.aG;p(JY '&')y(;i<g EV Jh]&kk[i];p(JY '|')y(;i<g EV Jh]|kk[i];y(;i<g EV Jh]^kk[i]Kb BV=JY '^'?f.cu:0;i<h EV Jh]^BV;o fH(a)&&fH(b)?m(*k>0):gR(j Fb bO BW(m Ej FP cS c;eK(HI)&&HM&&IB<256)o el(c>>HB)FJ dM(a,-vg(F0;}O hC(Ev G4&&F EY C->v EU m pk(FQ,T*JR hC(a)?b:ke(b);}V BX(T*Ej){Ey=0;p(Fp)oM(Et;}m BY(H*Ej FP a==&bs)o l6(b EI!gg(a,&bs))ED "not a subtype of tuple");cz c(l6(F0;bU*d=hM<bU>(a,bv(bU)+HZ*8);e8(d F1,c.aa,HS=HZ FJ d;}
t l8(Ev e7(a).v EU t l9(Kh,t a,EO b FP n<0)n+=a;p(P(n)>=P(HY ah(hH,"%s index out of range",b FJ n;Hs i8(m Fd,F7=0){Kh=hX(a EI n<0)n+=b;o n<c?c:n>b+c?b+c:n;}E lK hy(dd*Fd){t bi=a->bi ET?1:hX(a->bi),c=-(bi<0 EI!bi EW "slice step cannot be zero");Ju=Kp ET?c&(b-1):i8(Kp,JA);t e=a->cV ET?c|b:i8(a->cV,JA);G0=bi==1?e-d:(e-d+bi-(c|1))/bi;o{d,e,bi,z<0?0:z};}m pl(m Ej FP!Hq,d1)){Kh=hX(b);IO FJ c[l9(n,HZ HO)];}lK d Jt,l8(HY;IO EI d.bi==1&&!hC(Hz hL({c.aa+d.ba,d.z});T*e=iY(d.z);Eo<d.z EV e Fr=c[d.ba+i*d.bi];o pk(a,e);}V BZ(T*Ej,FF FP!Hq,d1)){Kh=hX(b);a F1[l9(n,Ey,"list assignment")]=c;o;}T*d=c.FL)?gN(bC(HY:vs(c);lK e Jt,Ey EI e.bi==1)o lX(a,e.ba,e.z,bC(d)EI HS!=e.z EW "attempt to assign sequence of wrong size to extended slice");Eo<e.z EV a F1[e.ba+i*e.bi]=d Fr EK vF(T*a,Kh){m*b=a F1;FF=b[n];p(n<--Ey/2){e8(b+1,b,n);b[0]=0,a F1++,a->c8--;}aH{e8(b+n,b+n+1,Ey-n);b[Ey]=0;}GQ;}
al m B0(T*Fd FP aJ(b==-1&&a->v))IV F1[--Ey];p(!Ey)ah(hH,"pop from empty list" FJ vF(a,l9(b,Ey,"pop"));}V vG(T*Fd,FF){lX(a,i8(b,Ey),0,{&c,1 Ex V oq(m*a,G0){y(t b=0,c=z-1;b<c;b++,c--){Hp=a[b];a[b]=a[c],a[c]=d;}Hs pm(m Ej,Kh=0,F7=H0){y(;;HR){e7 d(a);t end=c<JF?c:JF;bP(Iz&&bZ(d[n],b)&&!d[n].G(F0 HR;p(n>=end)o-1;p(i2(d[n],F0 o n;}}O pn(m Ej){o pm(Et>=0;}t ma(m Ej,FF,Hp){t e=l8(a),f=i8(c,e);Kh=pm(Fm,f,GZ)?i8(d,e):H0 EI n<0 EW "%s is not in %s" J7(F0 HO FJ n;}t vH(m Ej){y(Kh=0,z=0;;HR){IO);y(;n<HZ&&bZ(c[n],b);HR)z+=c[n].Hq EI n>=HZ)o z;z+=i2(c[n],b);}}V vI(T*Ej){Kh=pm(Et;p(n<0 EW "list.remove(x): x not in list" EI n<Ey)vF(a,n EF vJ(m Ej FP!b9(b,hC(a)?a5:bs)Iw;IO),d(b);T*e=iY(HZ+JF);e8(e F1,c.aa,HZ);e8(e F1+HZ,d.aa,JF FJ pk(a,e);}
m B1(T*Ej){FF=JW)->dK?bM(b,nv,{a}):aq;o Gs&&!c.Kk?c:(oM(Et,a EF kn(FQ,m z FP!cm(z)&&!ad(bl(z)Im[nu])Iw;t b=bt(z),c;e7 d(a EI AM(JF,b<0?0:b,&c)Hw);T*e=iY(c EI JF!=1||d[0].R)y(m*n=e F1,HH=n+c;Iz;)y(m f:d)*HR=f;o pk(a,e EF B2(T*a,m z){HP=kn(a,z)Fn.Kk?b:(lX(a,0,Ey,bC(Fe(F0),a)EK B3(FQ,Kh,ac JR fb(zQ,[=Kg{IO FJ P(n)<P(HZ)?c[(n+=b)-b]:(n=-1,aq);Ex m vK(Ev B3(a,0,1)IH*vL(FQ){bw b;IO);O d=hC(a EI!pe(b.W(d?"[":"("),HI))b.W("...");Fo!d&&HZ==1)b.W(",")Fn.W(d?"]":")").Ku EU ai B4(){o uU();}EG B5(O a=In{ah(a?gd:bc,a?"math range error":"math domain error" Fb ai B6(FQ){HP=kb(a)?a:oL(a,yW,iQ FJ dB(Fp?b:da(HY JJ mb(Ev gh(a)?Gw:Fw?Gc:B6(a);}
E ai vM(FQ,ai(*b)(ai)FP FL,en)&&!gi(a)&&__builtin_isinf(hS(HY){t R=fL(a);R+=hS(a,R)==1 Fn(hS(a,R))+l2(b(2)*R);}ai c=FL,en)?hS(a):mb(a EI c<=0)B5()Fn(l2(c))EU ai B7(m Ej){aC c=[](ai Fk __builtin_log(a);};ai d=vM(HI FJ Fp?kl(d,vM(JA)):d EK B8(E0 eI(Hz l1(Gw FJ Gx?hU(a):o3(a,yR,"abs()");}EL ko(Ev aJ(a2(a)&&a.R!=1ULL<<63)?m(llabs(a.R),0):B8(a Fb ai B9(Gj){kl(Et;ai c=vi(Et;o!c?A6(0,b):(c<0)==(b<0)?c:c+b EU m vN(m Ej)HF(Et?gT(Et.ua:B9(IE,dB(F0 EK Ca(m Ej FP!gk(Et)o ep(Fm,yV,za,"divmod()" EI!dP(Et)o GJ{vj(Et,vN(Et});aC[Il]=gT(Et;o GJ{Il Ex al m Cb(m Ej FP!aJ(bZ(a,b)&&t(b.R)>0))o Ca(Et;F7=Gc/HB),d=Gc%HB FJ GJ{bb(c-(d<0)),bb(d<0?d+HB):d)Ex E V Cc(bw&Ej,Hx FP c==10)o gV(Et;p(gi(F0 a.W("-",1);ct d(hU(F0;t R=__builtin_ctz(c),z=(fL(b)-1)/R+1;p(!z)z=1;aw*e=If)b6(z,HL Kb i=z,n=0;i--;n+=R)e[i]="0123456789abcdef"[d.t7(n/64)>>n%64&(c-1)];a.W(e,z);}
E t Cd(ai a,t&b){t R;memcpy(&R,&a,8);F7=R>>53?R>>52:1,d=(R-((c-1)<<52))*4;b=((c-1023)*78913>>18)-17;t e=c-1077-b;m f[]={1,1};f[b>0]=i5(5,llabs(b));f[e<0]=dM(f[e<0],llabs(e));aC g=[&](t h){lH i=gT(fc(h,f I3,f[1]FJ i.t9.R+!i.ua.G(0);};P j=R&1,k=(g(d-2+(d==1LL<<54&&c>1))-!j)/2;P l=(g(d+2)-j)/2,vO=g(d),mc=1;y(;k/10<l/10;b++)k/=10,l/=10,mc*=10;P po=(vO+mc-1+vO/2/mc%2)/2/mc;o po+(po<=k)-(po>l Fb V Ce(bw&a,ai b FP b==b&&__builtin_signbit(F0 a.W("-"),b=-b;p(!b||b-b)o V(a.W(!b?"0.0":b==b?"inf":"nan"));bw c;Ju;gV(c,Cd(b,d));t e=d+HZ-1;O f=e>-5&&e<16 Id g=f*e,i=g<0?g:0;i<HZ||i<=g+f EV{p(i==g+1)a.W('.');a.W(i<0||i>=c.v?'0':c.aG[i])IS!f)gV(a.W(e<0?"e-":"e+"),llabs(e),2 Fb af*pp(FQ){bw b;p(fH(HY b.W(a.G(az)?"True":"False");Fo Gx)gV Hd;aH Ce(b,Gw)Fn.ee(Fb af*Cf(FQ,EO b,Hx){bw d;a=da(a);Cc(d.W(b+!gi(a)),hU(a),c FJ d.Ku IH*vP(Ev Cf(a,"-0b",2)EU at md(at Fk a-'0'<10?a-'0':a<'a'?36:a-87;}JP pq(EO a,G0,ac b){t R=32-__builtin_clz(b-1),c=z/2;p(z*R<128){cS d=0;bP(z--)d=d*b+md(*a++FJ el(d EF e=pq(a,z-c,b);e=b==1<<R?dM(e,c*R):fc(e,i5(JA)FJ gm(e,pq(a+z-c,c,F0;}
al O kp(HA,at a){Eo<Gb EV p(I6==a)IK;GH EU O me(at a,O b FP a<=' ')IV==' '||a-9<5||(b&&a>27 EI a<128||!b)GH;IV-0x2000<11||kp(aE(U"\x85\xA0\x1680\x2028\x2029\x202F\x205F\x3000"),a Fb aw*vQ(HA){aw*a=If)b6(Gb+1,HL,HH=a;Eo<Gb EV{at b=I6;p(b>127&&fI(ap))b=b-0xFF10<10?b-0xFEE0:me(b,HL?' ':0;p(b-9<5)b=' ';p(b!=' '||end>a)HH++=b-'A'<26?b+32:b-1<127?b:'?';}bP(end>a&&end[-1]==' ')*--end=0;IV;}JP Cg(HA,t a){aw*b=vQ(ap),*n=b,bD=*n;n+=JY '-'||JY '+';F7=*n!='0'?0:n[1]=='x'?16:n[1]=='o'?8:n[1]=='b'?2:0,z=0;Ju=a?a:c?c:10;p(d==c)n+=2+(n[2]=='_');at aX=a||c||*n!='0'?d:1;do{p(md(b[z++]=*HR)>=aX EW "invalid literal for int() with base %d: %s",ac(a)J7(ap Jv}bP(*n=='_'?*HR:*n);Jw=pq(b,z,d FJ JY '-'?IN,e):e EU O kq(Ev FL Gy||eo(a Fb bO Ch(m Ej FP Fp FP!a2(b=da(F0||IB>72||b.G(1)EW "invalid base for int()" EI!kq(HY ED "int() can't convert non-string with explicit base")IS kq(Hz Cg(Gr,Fp?HB):10 EI eI(Hz i3(Gw);FF=Gx?aq:oL(a,y2,en FJ Gs?c:da(a);}
JP Ci(m Ej FP HA=Gr;kq(a)&&!Fp&&Gb&&!IM){Fz c=(Fz)JS,HH=c+Gb,*n=c+(*c=='-');end-=end[-1]=='\n';P d=0,e=P(Ja-1)>18,f=Ks/255 Kb g;Ja>7;n+=8){memcpy(&g,n,8);g^='0'*f,e|=(g|(g+118*f))&128*f;g=(g*(10<<8|1)>>8&Ks/257)*(100<<16|1)>>16&Ks/65537;d=d*100000000+(g*(10000ULL<<32|1)>>32);}y(;Iz;HR)d=d*10+*n-'0',e|=(*n^'0')>9;p(!(e|d>>62))o bb(*c=='-'?-d:d);}o Ch(Et;}D bO kr(m Ej){o tE&&gh(a)&&!Fp?i3(Gw):Ci(Et;}E ai Cj(E0!kq(Hz mb(a);aw*b=vQ(Gr),HH=b,*c;y If n=b;*n;HR)p(*n!='_'||n==b||md(n[-HW>9||md(n[HW>9)HH++=*n;HH=0;ai d=strtod(b,&c);p(c!=end||end==b||strpbrk(b,"x(")EW "could not convert string to float: %s" J7(HY FJ d EU O Ck(O Fk a;}E ai Cl(m Ej){F7=fL(a)-fL(b);c=(c<-1021?-1021:c)-55;Hp=dM(hU(a),c<0?-c:0),e=dM(hU(b),c<0?0:c);aC[f,g]=gT(d,e);t R=aS(f)|!g.G(0 EI R<1LL<<55)R=(R+1+(R>>2&1))&-4;ai h=__builtin_ldexp(R,c EI h-h H5 "integer division result too large for a float" FJ gi(a)==gi(b)?h:-h EK Cm(m Ej FP bZ(Et&&IB&&(llabs(aS(a))|llabs(aS(b)))<1LL<<53)o ai(Gc)/HB FJ dP(Et?Cl(Et:kl(IE,dB(F0;}
E ai Cn(E0!kb(HY ED "unsupported operand types: '%s' and 'float'" HO FJ IE JJ gY(Ev aJ(gh(a))?Gw:Fw?Gc:Cn(a)EK pr(m Ej FP ai Il;kg(Fm,Il)&&d)GQ/d;o gk(Et?Cm(Et:ep(Fm,zj,zh,"/")EK vR(m Ej)J2(Et?vN(Et:ep(Fm,y6,zd,"%")EK Co(m Ej)HF(Et?BW(Et:ep(Fm,sI,zf,">>")EK Cp(m Ej)HF(Et?l7(Fm,'&'):ep(Fm,k8,sH,"&")EK Cq(m Ej)HF(Et?l7(Fm,'|'):ep(Fm,jz,nw,"|")EK Cr(m Ej)HF(Et?l7(Fm,'^'):ep(Fm,lc,sJ,"^")Is vS(t Fd){F7=a%b;GQ+(c>>63&b);}Fg>EL mf(m Ej){o aJ(bZ(a,b)&&t(b.R)>0)?bb(vS(Gc,aS(F0):fD(vR);}Fg>EL dt(m Ej){o aJ(bZ(a,b)&&b.R<128)?bb(Gc>>IB/2):fD(Co);}Fg>EL bd(m a,m b)FG?m(GI&IB,0):fD(Cp);}
Fg>EL bW(m a,m b)FG?m(GI|IB,0):fD(Cq);}Fg>EL gn(m Ej)FG?m(GI^IB,0):fD(Cr)EK Cs(Ev Gx?o2(-1,a):o3(a,sF,"~");}EL fg(Ev aJ(a2(a))?m(GI^~1ULL,0):Cs(a Fb U*gZ(U*Fd,F7){Ju=c-b;p(Hg)o bw().W(a,b,c).ap(Gk);Fz e=(Fz)Jd+b;p(d>255&&2*d>Ey&&Gk!=hG)o oH(Gk,e,d,ay FJ ht(Gk,e,d Fb U*Ct(U*Fd,t bi,G0){bw c;c.fA(z,ay EI Hg)Eo<z EV c.W((*a)[b+i*bi]);aH Eo<z EV c.aG[i]=((Fz)Jd)[b+i*bi];HZ=z;GQ.ap(Gk EF ps(U*Ej FP!Hq,d1))o oK(a,l9(hX(b),Ey,Gk->bV));lK c Jt,Ey EI c.bi==1)o gZ(HI.ba,c.ba+c.z FJ Ct(HI.ba,c.bi,c.z)EU dd*Cu(m Ej,m bi){dd*c=eG<dd>(d1);c->ba=HI->cV=JA->bi=bi;GQ EK eM(m Ej,FF,m bi){dd d{{&d1},JA,bi};p(FL Gy)o ps(Gr,&d FJ FL IY?pl(a,&d):kc(a,Cu(JA,bi));}
E V vT(m Ej,FF){F3 EI C==hG&&hO(c,0)<256&&hO(b,0)<P(F<U>EY v))((bp*)F<U>EY aG)[HB)]=aS(c);Fo Iv[jB]>0)cH(F4[jB],{Fm,c});Fo!ad(F6,jB,{JA})))ED "'%s' object does not support item assignment" IR);}D V bE(T*,m,m);D V bE(m a,m b,m c){p(iX(a IY)p(H3,Fe EY v);aJ(n<P(F<T>(a)->v)))o V(Fe EY aa[n]=c);vT(Fm,c);}V bE(T*a,m b,m c){p(H3,Ey);aJ(n<P(a->v)))a F1[n]=c;aH vT(Fm,c Fb O ks(m b,m a){F3);FF=Iv[fX]>0?cH(F4[fX],{Fm}):F6,fX,{b}EI Gs)o aM(c);y(Hp:aA(HY p(i2(d,F0 IK;GH E1 V vU(eB&a,Kf b,G0){at*c=a.iL,n=1,d;c[0]=19650218 Hn i=1;i<624 EV Kr]=(Kr-1]^Kr-1]>>30)*1812433253+i Id e=0,f=z>624?z:624;e<f+623;e++){at g=c[n-1]^c[n-1]>>30;memcpy(&d,(aw*)b+e%z*4,4);p(e<f)c[n]=(c[n]^g*1664525)+d+e%z;aH c[n]=(c[n]^g*1566083941)-n;p(++n==624)c[0]=c[623],n=1;}c[0]=1u<<31;a.cX=0,a.uc=az E1 V vV(eB&a){Ki[]={P(pa()),P(&a),P(b),a.iL[9]};vU(Fm,8);}
E V Cv(eB&a){FI<624 EV{at b=a.iL[i];b^=b>>11;b^=b<<7&0x9D2C5680;b^=b<<15&0xEFC60000;a.ub[i]=b^b>>18;}Hc Cw(eB&a FP!a.uc)vV(a);at*b=a.iL;aC c=[=](ac n,ac aQ,ac d){at e=(b[n]&1u<<31)|(b[aQ]&~0u>>1);b[n]=b[d]^e>>1^(-(e&1)&0x9908B0DF);};FI<224 EV c(i,i+1,i+397)Hn i=224;i<227 EV c(i,i+1,i+397)Hn i=227;i<623 EV c(i,i+1,i-227);c(623,0,396);Cv(a),a.cX=624;}D at mg(eB&a FP!aJ(a.cX))Cw(a FJ a.ub[624-a.cX--]EU ai Cx(eB&a){t b=mg(a)>>5;o(b<<26|mg(a)>>6)*0x1p-53;}JP Cy(eB&a,G0 FP z<0 EW "number of bits must be non-negative" EI z>>31 H5 "too many bits");cZ*b=z>62?gQ(z/64+1):br;P c=0,*d=b?b Kt:&c Id n=0;n<z;n+=32)d[n/64]|=P(mg(a)>>(z-n<32?32-z+n:0))<<n%64 Fn?gR(b):bb(c);}D bO Cz(eB&a,G0){o aJ(P(z-1)<32)?bb(mg(a)>>(32-z)):Cy(a,z)E1 bO CA(m Ej){Ga=0;H*c=gf(bl(a),i)EV{p(c->eg[jL])dA;p(!c->eg[jM])df;ai d=mb(b),e;ai aX=d<0x1p53?1-vi(0x1p53,d)/0x1p53:B4();do e=mb(F6,jM));bP(e>=aX FJ d<0x1p53?mf(i3(e*0x1p53),b):i3(e*d);}y(;;)p(m f=F6,jL,{fL(b)});cE(f,b))o da(f);}
ar m vW(H*a,J){dY*b=hM<dY>(a,bv(dY));eB*c=b->j3=(eB*)b6(bv(eB));y(be d:{jM,jL})p(!a Im[d].G(d0.a7[d]))c->lI=b;c->zE=CA Fn E1 V pt(dY*Ej FP b ET)o vV(*a->j3 EI kq(F0 gU("a seed that is a str or bytes" EI eI(F0 b=el(P(oU(F0 EI!cm(F0 ED "The only supported seed types are: None, int, float, str, and bytes.");ct c(hU(F0;vU(*a->j3,c.aG,(fL(b)-1)/32+1)E1 m CB(FQ){HP=vW(&d0,{});pt(F<dY>(b),a)Fn EU ai vX(dY*Fk Cx(*a->j3)EU bO vY(dY*a,G0){o Cz(*a->j3,z)EU m CC(H*a,b4 b){bU*c=hM<bU>(a,bv(bU)+Ii*8);y(Hp:b)c F1[Gl++]=d;GQ EU m CD(m Fd FP b>=Gn EY v)ah(hH,"tuple index out of range" FJ Gn EY aa[b]E1 m vZ(t JR w("field self",1,hv,ae(CD(a[0],t(f->dy))),(V*)b)E1 af*CE(m Ej,FF){O d=a.G(c);y(fC*e=fC::j1;e&&!d;e=e->dy)p(e->j2.FL))o aE("...");fC f(a);bw g;g.W(lU(d?dg(a):strchr(bl(a)->e3,'.')+1)).W("(");cz h(b),j(c);Eo<h.v&&i<j.v EV g.W(i?", ":"").W(F<af>(h[i])).W("=").W(fe(j[i]));o g.W(")").Ku;}
E t kt(HA,U*Fd,F7,O d=In{t e=Ey;p(c-b<e)o-1;p(!e)o d?c:b;
#ifdef __GLIBC__
p(!d&&!IM&&!Hg){aw*f=If)JS,*g=If)memmem(f+b,c-b,a->aG,e);o g?g-f:-1;}
#endif
aC h=[=HV{o(*a)[d?e-1-i:i];};at j[64],*k=e>64?(at*)b6(e*4,HL:j;k[0]=0;Ga=1-e,l=0;i<c-b EV{Kh=d?c-1-i:b+i;at cU=i<0?h(i+e):(*ap)[n];p(!i)l=0;bP(l&&cU!=h(l))l=k[l-1];l+=cU==h(l EI i<0)k[i+e]=l;Fo l==e)o d?n:n+1-e;}o-1 EU O v0(Ev Gx||ad(bl EY a7[nu]Fb U*mh(U*Ej){o fI(a)?F9(b Gy:pf(b Fb U*pu(U*Ej){o!fI(a)&&v0(b)?ID By(F0:mh(Et;}O v1(U*Ej){o kt(a,pu(Et,0,Ey)>=0;}E ud v2(U*Ej,FF){Ju=b ET?0:hX(b),e=Ey;o{d>=0?d:d+e>0?d+e:0,c ET?e:i8(c,e)};Hs CF(U*Ej,FF,Hp,O e){ud f=v2(HI,d FJ kt(a,pu(Et,f.ba,f.cV,e);}t pv(U*Ej,FF,Hp){o CF(Fm,Il,In EU t CG(Kh FP n<0 EW "substring not found" FJ n;}t mi(U*Ej,FF,Hp){o CG(pv(Fm,Il))EU t CH(Fz n,Fz end,bp a){bf Ki=Ks/255,c=b*127;G0=0 Kb d;Ja>=8;n+=8){memcpy(&d,n,8);d^=b*a;z+=(~(((d&c)+c)|d)>>7&b)*b>>56;}bP(Iz)z+=*HR==a;o z;}t pw(U*a,m a0,HP,FF){aC[n,end]=v2(Fm,c);U*d=pu(a,a0 EI Iz&&HS==1&&!Hg&&!d->bB)o CH((Fz)Jd+n,(Fz)Jd+end,(*d)I3;G0=0;y(;(n=kt(JQ,n,end))>=0;n+=HS+!HS)z++;o z;}
al U*v3(U*Ej){HA=mh(Et;p(!Gb EW "empty separator" FJ ap;}T*mj(U*Ej,F7){T*d=iY(4);U*e=b ET?br:v3(Et;HS=0 Id n=0,f=Ey,g;n<=f;n=g+(e?e->v:1)){bP(!e&&n<f&&me((*a)[n],fI(HY)HR;p(!e&&n==f)dA;p(HS==c)g=f;Fo!e)y(g=n;g<f&&!me((*a)[g],fI(HY;)g++;Fo(g=kt(a,e,n,f))<0)g=f;aO(d,gZ(a,n,g));}o d EK CI(U*Ej,O c){U*d=v3(Et;t e=kt(JQ,0,Ey,c),f=e+HS;p(e<0)e=f=c?0:Ey;m g=e<f&&Gk!=hG?b:gZ(a,e,f FJ GJ{gZ(a,0,e),g,gZ(a,f,Ey)Ex m mk(U*Ej){o CI(Fm,az Fb U*v4(U*Ej,O c,O d){U*e=b ET?br:mh(Et;aC f=[=HV{o e?kp(e,HX):me(HX,fI(HY;};t g=0,h=Ey;bP(c&&g<h&&f(g))g++;bP(d&&g<h&&f(h-1))h--;o gZ(a,g,h);}U*ml(U*Ej){o v4(Fm,az,HL;}U*mm(U*Ej){o v4(Fm,az,In FZ eN(Ev(GI|0x80)!=on.R Is hY(H9,at n){o E7?E7[n]:cA(Hj[n]Fb V v5(H9,am*b,O c FP b->bH&&!E7)E7=JM(Gp*8ULL,HL;E2<b->z EV{p(!eN(b Gf))df;Ju=hY(b,i);op e(HI?i:d);bP(ad(Hj[e.n]))e.e6();Hj[e.n]=b Gf;p(E7)E7[e.n]=d;}Ey=Gq=Gd;}
E V mn(H9,Ki){am c=*a;P z=2ULL<<(63-hN(b|7));m*d=II(z*8)Kb i=0;i<z EV d[i]=aq;Hj=d,E7=br,Gp=z;v5(a,&c,In EK*mo(am*Ej,F7 FP!Hj)mn(a,0);m*d=Hj,*e=br;p(!E7&&!oX(F0{E7=JM(Gp*8ULL,HL;E2<Gp EV p(eN(d[i]))E7[i]=cA(d[i]);}y(op f(HI);;f.e6()){m*g=d+f.n,h=*g;p(!ad(h))o e?e:g;p(!E7&&h.G(F0 o g;p(h.G(on))e=g;Fo E7&&E7[f.n]==c){O j=h.Hq)||u6(h,b EI d!=Hj||!g->G(h))o mo(Fm,c EI j)o g;}}}al O mp(am*Ej,F7){o Ey&&ad(Hj[c&(Gp-1)])&&eN(*mo(Fm,c))EU V v6(H9){mn(a,Ey*(Ey>50000?2:4)Fb V ku(am*Ej,F7){m*d=mo(Fm,c EI eN(*d))o;O e=!ad(*d);*d=b,Ey++;p(E7)E7[d-Hj]=c;p(e&&++Gq*5ULL>=(Gp-1)*3ULL)v6(a Fb am*mq(H9,am*b,O c,am*d){E2<Gp EV{Jw=a Gf;p(!eN(e)JN t f=hY(a,i);mp(b,e,f)==c)ku(d,e,f);}o d EU am*eq(Ev IP,cr)||IP,cB)?F<am>(a):br EU O v7(Ev!bl EY dK&&!strcmp(dg(a),"dict");}
al V px(am*Ej){ku(Fm,cA(b)Fb V mr(am*Ej)IX=eq(b EI c&&(c==a||!Gl))o;p(c||v7(F0{Ju=F<jQ>(b)->v;p(!Hj)mn(a,0 EI(Gq+d)*5>=(Gp-1)*3LL)mn(a,(Ey+d)*2)IS!c)y(Jw:aA(F0 px(a,e);Fo!Gq)v5(HI,Gp==c->z&&c->cc==Gl);aH E2<c->z EV p(eN(c Gf))ku(HI Gf,hY(c,i)Fb am*g0(am*Ej)IX=eG<am>(*(Gk->dK?Gk->cf:Gk),8 EI Fp)mr(c,b FJ c;}m py(H9,b4 b)IX=Ky;y(Hp:b)p(!d.FL))mr(Il FJ c;}m CJ(am*Ej)Gg?py(a,{&b,1}):cb;}m CK(am*Ej)Gg?mr(Et,a:cb;}E am*v8(am*Ej FP b.FL))o Ky;am*c=g0(a,aq EI am*d=eq(F0 o HS>Ey?mq(JQ,az,c):mq(d,a,az,c);y(Jw:aA(F0{t f=cA(e EI mp(a,e,f)&&(ku(c,e,f),Gl>=Ey))dA;}GQ;}m CL(H9,b4 b){y(FF:b)a=v8(HI)Fn.v?a:Ky;}V CM(H9,b4 b)IX=F<am>(CL(Et);c->C=Gk,c->oo=a->oo;*a=*c;}m CN(am*Ej)Gg?v8(Et:cb;}m CO(am*Ej)Gg?CM(a,{&b,1}),a:cb;}
V pz(H9){*a={{{Gk}},br,br,0,0,a->oo};}E am*lJ(e1 a){am*b=eG<am>(cr);y(FF:a)px(JA)Fn;}E O ms(am*Ej,F7){m*d=mo(Fm,c FJ eN(*d)&&(*d=on,Ey--Fb am*v9(am*Ej)IX=eq(b EI c==a)o pz(a),a;p(c FP Gl>>3>Ey)c=mq(HI,az,lJ({Js E2<c->z EV p(eN(c Gf))ms(HI Gf,hY(c,i));}aH{y(Hp:aA(F0 ms(JQ,cA(d))IS Gq-Ey>(Gp-1)/4)v6(a FJ a;}E am*CP(H9,am*b FP Ey>>2>Gd)o v9(Ky,b FJ mq(Fm,ay,g0(a,aq)EF CQ(am*Ej)Gg?CP(a,F<am>(F0:cb;}m CR(am*Ej)Gg?v9(Et:cb EU V wa(am*Ej,F7 FP!ms(Fm,c))ku(Fm,c Fb V wb(am*Ej FP b.FL))o pz(a EI v7(F0{y(FF:aA(F0 wa(HI,cA(c)FJ;}am*d=eq(b)?F<am>(b):g0(Et;E2<d->z EV p(eN(d Gf))wa(JQ Gf,hY(d,i)EF CS(am*Ej)IX=g0(Et;o wb(c,a),c;}m CT(am*Ej)Gg?CS(Et:cb;}m CU(am*Ej)Gg?wb(Et,a:cb;}
V wc(am*Ej FP Gq)pz(a EI Fp)mr(Et;}am*wd(FQ){am*b=lJ({}FJ wc Hd,b;Hs CV(H9){Ki=(Ey+1)*1927868237;E2<Gp EV p(P c;eN(a Gf))c=hY(a,i),b^=(c^89869747^c<<16)*3644798167;b=(b^b>>11^b>>25)*69069+907133923;o~b?b:590923713 Is we(E0!G4||F EY C->v!=bv(am)||!IP,cr))o cA(a);HP=F EY F4[dT]Fn ET||b.G(cr.a7[dT])?CV(F<am>(HY:cA(a)EU O CW(am*Ej){o mp(Fm,we(F0;}V wf(am*Ej FP!ms(Fm,we(F0)lW(oA,b);}t CX(am*Fk Ey;}m CY(am*Fk fb(zR,[=,b=Ey,n=0U Kg{p(!a)o aq;p(Ey!=b)b=-1,ah(j8,"Set changed size during iteration");bP(n<Gp)p(FF=Hj[HR];eN(c))GQ;IV=br,aq;Ex ar af*CZ(H9){EO b=Gk->bV;p(!Ey)o fa("%s()",b);bw c;O d=Gk==&cr;p(!d)c.W(fa("%s(",b));Jy(gj(HY))o fa("%s(...)",b FJ c.W(d?"}":"})").ee(Fb O wg(H9,am*b,O c){E2<Gp EV p(eN(a Gf)&&mp(b,a Gf,hY(a,i))!=c)GH;IK;}
m wh(am*Ej,t aB)IX=eq(b EI!c Iw;p(aB==dL)o wh(HI,b7).G(ay EI!ki(Ey-Gl,aB))GH;o aB&hz?wg(c,a,HL:wg(HI,az EF C0(dd*Fk Kp E1 m pA(dd*Fk hL({&Kp,3 Ex ar m C1(dd*Ej,t aB FP!Hq,d1)Iw;o d2(pA(a),pA(F<dd>(F0,ez(aB))E1 af*C2(dd*Fk fa("slice%s" J7(pA(HY))E1 t C3(dd*a){t b=u1({&Kp,3})Fn==-1?1546275796:b;}E O mt(m Ej){o km(Et;Hs C4(j4&a,m*b,F7){G0=1;bP(z<c&&!km(b[z],b[z-HW)z++;p(z==c||(z>1&&mt(b[0],b[z-HW))o z;a.iM(b,z);Ju=z++;y(;z<c;z++FP mt(b[z],b[z-HW)a.iM(b+d,z-d),d=z;Fo mt(b[z-1],b[z]))dA;}a.iM(b+d,z-d);a.iM(b,z);bP(z<c&&!mt(b[z],b[z-HW)z++;o z;Hs mu(FQ,m*b,F7,Ju,O e){aC f=[&HV{o km(e?a:H8,e?H8:a)!=e;};t g=0,h=c Id n=d,j=1;g<=n&&n<h;j*=2)p(f(n))g=n+1,n+=j;aH h=n,n-=j;bP(g<h)p(t k=(g+h)/2;f(k))g=k+1;aH h=k;o g;Hc C5(j4&c,m*d,t Fd){m*e=d+a;t f=mu(*e,d,a,0,HL;d+=f;p(!(a-=f)||!(b=mu(e[-1],e,b,b-1,In))o;ac g=a>b,h=1-2*g;m*i=g?e+b-1:d,*j[]={d,e};t k[]={Fm},l[]={0,0};c.gb(c.dI,j[g],k[g]);j[g]=c.dI;p(g)j[0]+=a-1,j[1]+=b-1;aC hZ=[&](ac cN,G0 FP z==1)c.gb(i,j[cN]);Fo z)c.gb(i-g*(z-1),j[cN]-g*(z-1),z);i+=h*z,j[cN]+=h*z,k[cN]-=z;o k[g]>1&&k[!g];};dq{y(O i9=hZ(!g,1);i9;){ac cN=km(*j[1],*j I3!=g;l[!cN]=0;p(k[cN]>8)oF((V*)(j[cN][8*h].R+15)EI!(i9=hZ(cN,1))||++l[cN]<c.j5)df;c.j5++;do{c.j5-=c.j5>1;y(cN=0;cN<2&&i9;cN++){t v=k[cN],wi=g*(v-1);G0=mu(*j[!cN],j[cN]-wi,v,wi,!cN);i9=hZ(cN,l[cN]=g?v-z:z)&&hZ(!cN,1);}}bP(i9&&(l[0]>=7||l[1]>=7));c.j5+=i9,l[0]=l[1]=0;}Fa{hZ(g,k[g]);gP;}hZ(!g,k[!g]);hZ(g,k[g]);}
E V C6(j4&a){t b=Ih,c[40]={},d[40],e=0;t f=b<64?b:((b-1)>>(58-hN(F0)+1;aC g=[&HV{C5(a,a.bL+Kr],Kr+1]-Kr],Kr+2]-Kr+HW;Kr+1]=Kr+2],Kr+2]=Kr+3],e--;}Id h=0;h<b;c[++e]=h){m*j=a.bL+h;G0=C4(a,j,b-h);y(;z<f&&h+z<b;z++){t k=mu(j[z],j,z,-1,HL;a.gb(a.dI,j+z);a.gb(j+k+1,j+k,z-k);a.gb(j+k,a.dI)IS e){ac l3=hN(((c[e-1]+h)<<30)/b^((2*h+z)<<30)/b);bP(e>1&&d[e-2]>l3)g(e-2);d[e-1]=l3;}h+=z;}bP(e>1)g(e-2-(e>2&&c[e-2]-c[e-3]<b-c[e-HW);}D P mv(E0!gh(Hz GI^~GI<<63;ai b=Gw+0.0;memcpy(&a.R,&b,8);o GI^(t(GI)>>63|1ULL<<63 Fb O C7(j4&a){m*b=a.bL,*c=a.dI,d=*b;t e=Ih,f=0;P g=a2(d)?1:gh(d)?3:JB G(d)?15:127,h=0;p(e<200||(g!=3&&!oX(d)))GH Kb i=0,j=mv(d);i<P(e)EV{p((H8.R^d.R)&g||(g==3&&__builtin_isnan(cd(H8))))GH;P k=mv(H8);h|=k^j,f+=k<j,j=k IS f<e/16)GH Hn l=e<4096?8:11;h;){at pB=__builtin_ctzll(h),bK=(1<<l)-1,kv[2049];memset(kv,0,bK*4+8);Eo<e EV kv[(mv(H8)>>pB&bK)+1]++;E2<bK EV kv[i+1]+=kv[i];Eo<e EV a.gb(c+kv[mv(H8)>>pB&bK]++,b+i);m*pC=c;c=b,b=pC,h&=~(P(bK)<<pB);}a.gb(a.bL,b,e FJ az;}
E V C8(T*Ej,O c){T d=*a;t e=JF;m f[64],*g=e<=16?f:II(e*(b ET?8:32));j4 h{d.aa,g,0,0};aC j=[&]{p(c)h.iM(h.bL,h.v EI h.e9)e8(d.aa,h.bL+h.e9,e);*a=d;};*a={{d.C}};dq{p(!b ET){Eo<e EV g[e+i]=cH(b,{g[3*e+i]=d.aa[i]});h.bL=g+e,h.e9=2*e;}h.v=e;p(c)h.iM(h.bL,e EI e>1&&!C7(h))C6(h EI a F1 EW "list modified during sort");Fa{j();gP;}j();}T*pC(m Ej,FF){T*d=gj(a FJ C8(d,b,aM(c)),d E1 aW*pD(ac Fk j9[a]=j9[a]?:pg(dn,a,a?"w":"r");}aW*C9(){o pD(0);}aW*Da(){o pD(1);}aW*Db(){o pD(2)EU V wj(Ia FP Kq.v-a->lL>=8192)fd(a Fb t wk(Ia,af*ap){bw&b=Kq;F7=Ii;p(HK!='w')pi(a EI a->iN)b.W(a->iN(a,ap));Fo!oG(b,ap)&&a->ej!=2)Ii=c,ah(oC,"surrogates not allowed" EI a->iO&&kp(ap,'\n'))fd(a);wj(a FJ Gb;}V Dc(E0 FL,dn))fd(F<aW>(a)Fb V pE(m Ej){aW*c=F<aW>(a EI!FL,dn)){I d=as(a,n4);d({gW(b)Ex Fo HM&&c->ek=='w'&&!c->iN){gV(c->hE,b);wj(c);}aH{wk(c,gW(F0;}}
E V pF(b4 Ej,m end,FF,O d FP c ET&&(c=iV)ET)o;b=b ET?ID ' '):GK(b Gy;end=end ET?ID '\n'):GK(end Gy;Eo<Ih EV{p(i)pE(c,b);pE(c,Jz);}pE(c,end EI d)as(c,lo)({Ex af*wl(aW*Fd){o vD(a,pj(Fm,HL EF Dd(Ev a;}m De(FQ){HP=FL,dn)?wl(F<aW>(a),-1):as(a,n0)({}EI!hQ(F0 by(&ge)Fn;}t wm(U*Fk Ey;}m wn(U*Fk fb(zT,[=,n=0ULL Kg{o n<P(Ey)?oK(a,HR):(n=-1,aq);Ex m wo(U*Ej FP fI(a)?!Hq Gy:!eo(F0 o cb;U*c=F<U>(b);Ju=Ey+Gl,e=2*Hg,f=Ey<<e;p(d<=64||c->bB>Hg||Gk==hG)o bw().W(a).W(c).ap(Gk);t*g=(t*)Jd;O h=a->tP&&g[-2]==f;p(!h||g[-1]<d<<e){t j=(d<<e)+h*f/2;g=(t*)memcpy((t*)b6(j+16,az)+2,g,f);g[-1]=j;}g[-2]=d<<e;p(!e)memcpy((aw*)g+f,c->aG,c->v);aH Eo<Gl EV((jU*)g)[Ey+i]=(*c)[i];U*k=oH(Gk,g,d,e);k->tP=az;o k;}E U*Df(U*a,G0 FP z<1||!Ey)o gZ(a,0,0 EI z==1)o gZ(a,0,Ey EI cS(z)*Ey>>63 H5 "repeated string is too long");U*b=uD(Gk,Ey*z,Hg);F7=Ey<<2*Hg,d=c*z;aw*e=If)memcpy((V*)b->aG,a->aG,c);y(;c<d;c*=2)memcpy(e+c,e,c<d-c?c:d-c)Fn;}
m mw(U*a,m z){o v0(z)?Df(a,bt(z)):cb;}E af*go(e1 a){bw b;y(FF:a)b.W(F<U>(c))Fn.Ku;}U*kw(U*Ej){T*c=Hq IY?Fe(b):EE;p(!b.G(c))hR(c,b);Ju=0;y(Jw:bC(c))d+=(G(e,*Gk)?F<U>(e):mh(a,e))->v;bw f;f.fA(d+Gl*Ey,In;Eo<Gl EV{p(i&&Ey)f.W(a);p(U*g=F<U>(c Fr);g->v==1)f.W((*g)[0]);aH f.W(g);}o f.ap(Gk)IH*Dg(Ev FL Gy?Fq(a):fe(a Fb af*dC(FQ){HP=G4&&F EY I5?F6,yY,{aE("")}):aq;o Fp?GK(b Gy:gW(a)EU V Dh(bw&IL{a.W(fa(b>>16?"\\U%08x":b>>8?"\\u%04x":"\\x%02x",b))EU O wp(aj jU*IL{O c=ay;y(;*a&&b>=*a;a++)c=!c;GQ;}EG Di(at a){gU(dp(fa("the class of U+%04X",HY)E1 O Dj(at a){aj jU*b=U" \x7F\xA1\xAD\xAE\x378\x384\x38B\x38C\x38D\x38E\x3A2\x3A3\x530\x2010\x2028\x2030\x205F\x2190\x2427" U"\x2460\x2B74\x3001\x3040\x3041\x3097\x3099\x3100\x4E00\xA000\xAC00\xD7A4\xFE00\xFE10\xFF01\xFFA0" U"\xFFFD\xFFFE\x1F300\x1F6D8\x1F900\x1FA54";p(wp Hd)IK;p(a>255&&!wp(U"\x2000\x2030\x3000\x3001\xD800\xF900\xFEFF\xFF01",HY Di(a FJ ay;}
ar af*Dk(U*a,O b){bw c;at d=kp(a,'\'')&&!kp(a,'"')?'"':'\'';c.W(fI(a)?"":"b").W(d);Eo<Ey EV{at e=HX;p(e==d||e=='\\')c.W('\\').W(e);Fo e=='\t'||e=='\n'||e=='\r')c.W('\\').W("tn  r"[e-'\t']);Fo(e<128||b)&&Dj(e))c.W(e);aH Dh(c,e);}GQ.W(d).Ku IH*wq(U*Fk Dk(a,fI(HY E1 V Dl(E0 a ET)by(&lQ EI IP,bs))by(oR(&lQ,gN(cz(HY,EE));lW(lQ,a)E1 m Dm(){
#ifdef __APPLE__
jW aw**environ asm("_environ");
#endif
p(ad(iW))o iW;gM(&iW),iW=cH(&b0,{});y If*a=environ;*a;a++)p If bD=strchr(*a,'='))bE(iW,ka(*a,bD-*a),lU(bD+1));o iW E1 O wr(){
#ifdef __AVX2__
IK;
#endif
#ifdef __x86_64__
#ifdef __linux__
#ifndef __clang__
o __builtin_cpu_supports("avx2");
#endif
#endif
#endif
GH E1 af*Dn(H*){o wr()?aE("avx2"):aE("portable");}D de*pG(G0){de*a=iZ<de>(hK,z*32 FJ Gp=z,a EU t ws(t R){o R>512?(R+255)/256:2 E1 V wt(b8*a,G0,HP){ct c(da(F0;Eo<z*4 EV((P*)a)[i]=Kr]E1 de*wu(FQ,G0){de*b=pG(z FJ wt(b->gK,z,a),b E1 c0*wv(FQ){c0*b=eG<c0>(cJ)Fn->gL=wu(a,ws(fL(da(HY)),b;}EG Do(){ED "expected a board that this back end has packed");}D b8*h0(FQ,G0 FP!iX(a,hK)||F<de>EY z!=z)Do(FJ F<de>EY gK;}m ww(c0*Ej){o wu(b,Je->z);}bO Dp(c0*Ej){G0=Je->z;cZ*c=gQ(z*4+1 FJ memcpy(c->dm,h0(b,z),z*32),gR(c)FZ pH(c0*Ej,F7){P z=Je->z,*d=(P*)h0(b,z FJ P(c)<z*256&&d[c>>6]>>(c&63)&1;FY>D V mx(b8*a,b8*b,G0){hF(z)Jz=H8;FY>EL my(b8*a,G0){de*b=pG(z FJ mx<bq>(b->gK,a,z),b EU m Dq(c0*Ej,F7 FP!pH(a,Je,c))ah(hH,"index %lld is no cell of the grid",c);G0=Je->z;b8*d=h0(b,z);Jw=z==2?my<2>(d,2):my<0>(d,z FJ((P*)F<de>(e)->gK)[c>>6]^=1ULL<<(c&63),e;}
m Dr(de*Ej,t aB FP!Hq,hK)||(HT Iw;de*c=F<de>(b FJ(Gp==c->z&&!memcmp(a->gK,c->gK,a->z*32))G3);}t Ds(de*a){Ki=0;Eo<Gp*4 EV b=(b^b>>32^((P*)a->gK)[i])Ft Fn>>3 E1 V wx(eC*a,fE*b,FF){aC[bD,JE d,e,z,dZ,f]=cK<7>(c).n;aC g=[=](m h){o hW(a,bt(h));};t i=-bt(z),j=a->iP*256;p(i<-j||i>=j)i=-j;P k=(*Fq(bD))[0],R=i&63;*b={b8{}+R,b8{}+(63-R),k=='&'?t(ui):k=='^'?uj:k=='+'?uk:i>>6&3,g(target),g(d)+(i>>8),g(e)+(i>>8),g(dZ),g(f)}E1 eC*wy(de*Ej){aC[R,Il,e,f]=cK<5>(b).n;eC*g=(eC*)b6(bv(eC));t h=g->iP=ws(bt(R)>Gp*256?bt(R):Gp*256),n=0;P i=P(b6((hQ(c)*2+1)*h*32+64,HL);g->z=Gp,g->cl=(b8*)((i+63)&-64)+h;g->f8=hW(g,bt(f));y(m j:aA(c))wt(hW(g,HR),h,j);fE*k=g->ow=(fE*)b6((hQ(d)+hQ(e)+1)*bv(fE));y(m j:aA(d))wx(g,k++,j);g->lN=k;y(m j:aA(e))wx(g,k++,j FJ g->end=k,g;}bm<ac a>D V pI(b8&b,aj b8&c,aj b8&d){
#ifdef __clang__
b=__builtin_shufflevector(Il,a,a+1,a+2,a+3);
#else
b=__builtin_shuffle(Il,b8{a,a+1,a+2,a+3});
#endif
}D O wz(aj b8&Fk a[0]|a[1]|a[2]|a[3];FY,ac a>D V mz(fE b,F7){b8 d=*b.ex&*b.bK,e,f;hF(c){b8 g=b.ex[i+1]&b.bK[i+1];pI<a>(e,d,g),pI<a+1>(f,d,g);e=e>>b.zG|(f+f)<<b.aL;b.Gm=b.dV[i]|(e&b.dZ[i]),d=g;}Hc Dt(P*JE P*a,P*b,F7){ew d=0;Eo<c EV Gm=d=(d>>64)+Jz+H8;FY>D V Du(fE Fd){b8 c{},d,e{};hF(b){b8 f=a.ex[i]+a.bK[i],g=b8(f<a.ex[i]);pI<3>(d,c,g);a.Gm=f-d,e|=b8(f==d)&d,c=g IS!aJ(!wz(e)))Dt((P*)a.JE(P*)a.ex,(P*)a.bK,b*4);FY>D V wA(fE*aQ,fE HH,t a){y(;aQ!=end;aQ++){fE&b=*aQ;p(aJ(b.ed<ui)FP b.ed&2)b.ed&1?mz<bq,3>Hd:mz<bq,2>Hd;aH b.ed&1?mz<bq,1>Hd:mz<bq,0>Hd;}Fo aJ(b.ed<uj))hF(a)b.Gm=b.dV[i]|(b.ex[i]&b.bK[i]);Fo b.ed<uk)hF(a)b.Gm=b.ex[i]^b.bK[i];aH Du<bq>Hd;}FY>EL Dv(eC*Ko){G0=bq?bq:Gp Hn n=0;n<Ii;HR)mx<bq>(hW(a,n),h0(b[n],z),z);wA<bq>(a->ow,a->lN,a->iP FJ my<bq>(a->f8,z);FY>EL Dw(eC*Ko){G0=bq?bq:Gp,aX=bt(eL(b[3],bb(a->ov)));b8*c=h0(b[0],z),*d=h0(b[1],z),*e=h0(b[2],z)Id f=0;f<=aX;f++){b8 g{};hF(z)g|=d[i]&e[i];p(wz(g)){de*h=pG(z);hF(z)h->gK[i]=d[i]&e[i];bU*j=eG<bU>(bs,16 FJ j->v=2,j F1[0]=bb(f),j F1[1]=h,j IS f==aX)dA;p(!b[4]ET)bE(b[4],bb(f),my<bq>(d,z));p(!f)mx<bq>(Hh,c,z);mx<bq>(hW(a,1),d,z);wA<bq>(f?a->lN:a->ow,f?FR:a->lN,a->iP);d=a->f8;}o B;}
bm<ac bq>EL wB(N*f,J a){eC*b=(eC*)f->dy Fn->ov?Dw<bq>Hd:Dv<bq>Hd;FY>ou m wC(N*f,J Fk wB<bq>(f,a EF Dx(N*f,J Fk wB<0>(f,a)E1 m wD(eC*a,EO b,Hx,e1 d){aC e=!wr()?Dx:a->iP==2?wC<2>:wC<0>;o w(JA,eh,e,JQ)E1 m wE(c0*Ej,F7){o wD(wy(Je,b),JU c,{Ex ar m wF(c0*Ej,F7){eC*d=wy(Je,b);d->ov=c;o wD(d,"search terrain start goal limit trail",5,{B Ex D gc Dy(m Ej)FG?gc(cS(Gc)*HB),aq):gc(0,vc(Et);}D gc Dz(gc a,gc b FP aJ(!ad(a.dV)&&!ad(b.dV)))o{a.em+b.em,aq};o{0,o8(a.ox(),b.ox())};Hs DA(cS Fd){F7=a%b;GQ+(c>>63&b);}EL DB(gc Ej FP!aJ(!ad(a.dV)&&a2(b)&&t(b.R)>0))o vR(a.ox(),b EI aJ(P(a.em>>64)==0))o bb(P(a.em)%HB)FJ bb(t(a.em)==a.em?vS(a.em,aS(F0:DA(a.em,aS(F0 EF pJ,pK,pL,pM,pN;
V DC(){uL({&pJ,&pK,&pL,&pM,&pN});S(a5,tb,w("append",2,129 Ee(aO(X<T>Ek IY Ez),B Eg(a5,Gz E8 Ee(BX(X<T>Ek IY Ez),B E5 aq FK(a5 Fi Ee l8 Ek Eg(a5,FE E8 Ee pl Ek Ez Eg(a5 IQ Ee(BZ(X<T>Ek IY Ez,a[2]),B Eg(a5,nW,w("insert",3,108 Ee(vG(X<T>Ek IY,bt(a[HW,a[2]),B Eg(a5 EX Ee pn Ek Ez Eg(a5,GD,114 Ee ma Ek Ez,Hf]E5 0,aq FK(a5,Hr E8 Ee vH Ek Ez Eg(a5,lr,w("remove",2,106 Ee(vI(X<T>Ek IY Ez),B Eg(a5,G7 E8 Ee vJ Ek Ez Eg(a5,c5,w("__iadd__" E8 Ee B1(X<T>Ek IY Ez Eg(a5,G8 E8 Ee kn Ek Ez Eg(a5,GN E8 Ee kn Ek Ez Eg(a5,sD,w("__imul__" E8 Ee B2(X<T>Ek IY Ez Eg(a5 EP Ee vK Ek Eg(a5 Es Ee vL Ek Eg(a5,Ir "list",1,eh Ee gj Ek E5 aq FK(cp,GC,gI,eh Ee GS,uI(X<H>Ek,cq)HU Eg(cp,Gz,gI,1 Ee GS,(Ah Ek HU),B Eg(cp Es Ee Ak Ek Eg(cp,sE,w("__init_subclass__",1,of Ee(Bn Ek),B Eg(cp EZ Ee u4 Ek Eg(cp J4 Ee Dg Ek Eg(bs EZ Ee u2 Ek Eg(bs,GC,2,eh Ee BY(X<H>Ek,cq)Ez E5 aq FK(bs Fi Ee l8 Ek Eg(bs,FE E8 Ee pl Ek Ez Eg(bs EX Ee pn Ek Ez Eg(bs,GD,115 Ee ma Ek Ez,Hf]E5 0,aq FK(bs,Hr E8 Ee vH Ek Ez Eg(bs,G7 E8 Ee vJ Ek Ez Eg(bs,G8 E8 Ee kn Ek Ez Eg(bs,GN E8 Ee kn Ek Ez Eg(bs EP Ee vK Ek Eg(bs Es Ee vL Ek Eg(bs,Ir "tuple",1,eh Ee l6 Ek E5 aq FK(au EX Ee v1(F9 Ek Gy Ez Eg(au,GD,116 Ee mi(F9 Ek Gy Ez,Hf]E5 B,B FK(au,Hr,4,1 Ee pw(F9 Ek Gy Ez,Hf]E5 B,B FK(au Hb,121 Ee mj(F9 Ek Gy Ez,FX)E5 B,GX FK(au JI,123 Ee mk(F9 Ek Gy Ez Eg(au,n3,w("strip",2,112 Ee ml(F9 Ek Gy Ez E5 B FK(au,nY,w("lstrip",2,119 Ee mm(F9 Ek Gy Ez E5 B FK(au,FE E8 Ee ps(F9 Ek Gy Ez Eg(au Fi Ee wm(F9 Ek Gy Eg(au EP Ee wn(F9 Ek Gy Eg(au,G7 E8 Ee wo(F9 Ek Gy Ez Eg(au,G8 E8 Ee mw(F9 Ek Gy Ez Eg(au,GN E8 Ee mw(F9 Ek Gy Ez Eg(au EZ Ee oT(F9 Ek Gy Eg(au,nX,w("join" E8 Ee kw(F9 Ek Gy Ez Eg(au Es Ee wq(F9 Ek Gy Eg(au,Ir "str object encoding errors",3,eh Ee Bx Ek Ez,a[2]E5 aE(""),aq,aq FK(bg,nT,w("decode self encoding errors",3,111 Ee vz(F9 Ek,bg),GK(a[1]Gy,GK(a[2]Gy E5 aE("utf-8"),aE("strict")FK(bg EX Ee v1(F9 Ek,bg)Ez Eg(bg,GD,117 Ee mi(F9 Ek,bg)Ez,Hf]E5 B,B FK(bg,Hr,4,1 Ee pw(F9 Ek,bg)Ez,Hf]E5 B,B FK(bg Hb,122 Ee mj(F9 Ek,bg)Ez,FX)E5 B,GX FK(bg JI,124 Ee mk(F9 Ek,bg)Ez Eg(bg,n3,w("strip",2,113 Ee ml(F9 Ek,bg)Ez E5 B FK(bg,nY,w("lstrip",2,120 Ee mm(F9 Ek,bg)Ez E5 B FK(bg,FE E8 Ee ps(F9 Ek,bg)Ez Eg(bg Fi Ee wm(F9 Ek,bg)Eg(bg EP Ee wn(F9 Ek,bg)Eg(bg,G7 E8 Ee wo(F9 Ek,bg)Ez Eg(bg,G8 E8 Ee mw(F9 Ek,bg)Ez Eg(bg,GN E8 Ee mw(F9 Ek,bg)Ez Eg(bg EZ Ee oT(F9 Ek,bg)Eg(bg,nX,w("join" E8 Ee kw(F9 Ek,bg)Ez Eg(bg Es Ee wq(F9 Ek,bg)Eg(cq GM Ee Ai(X<H>Ek,cq)Eg(cq Es Ee Aj(X<H>Ek,cq)Eg(ul Es Ee Al Ek Eg(um Es Ee Am Ek Eg(en,td,w("bit_length",1,105 Ee fL Ek Eg(en Es Ee pp Ek Eg(en,Ir "int x / base",2,eh Ee kr Ek Ez E5 0,aq FK(un Es Ee pp Ek Eg(iQ Es Ee pp Ek Eg(fF GM Ee uG(X<N>Ek,fF)Eg(fG GM Ee An(X<dX>Ek,fG)Eg(fG Fh Ee Ao(X<dX>Ek,fG)Ez,FX)Eg(fG EZ Ee Ap(X<dX>Ek,fG)Eg(eD,GC,gI,eh Ee GS,lV(X<H>Ek,cq)HU Eg(eD,bS,w("__init__ self *args",iE,1 Ee(AC(X<dz>Ek,eD),cz(a[HW),B Eg(eD J4 Ee AS(X<dz>Ek,eD)Eg(eD Es Ee AT(X<dz>Ek,eD)Eg(dN EP Ee A1 Ek Eg(dN JH Ee A3 Ek Eg(b0 EP Ee Bp(JX>Ek,b0)Eg(b0 IQ Ee(gS(JX>Ek,b0)Ez,a[2]),B Eg(b0,FE E8 Ee pc(JX>Ek,b0)Ez Eg(b0 EX Ee vr(JX>Ek,b0)Ez Eg(b0 Fi Ee Bq(JX>Ek,b0)Eg(b0,Gz,gI,1 Ee GS,(pd(JX>Ek,b0)HU),B Eg(b0,eX,w("__ior__" E8 Ee vu(JX>Ek,b0)Ez Eg(b0,jz,w("__or__" E8 Ee vv Ek Ez Eg(b0,nw,w("__ror__" E8 Ee Bs Ek Ez Eg(b0 Fh Ee Bt(JX>Ek,b0)Ez,FX)Eg(b0 Es Ee Bu(JX>Ek,b0)Eg(b0,Ir "dict",gI,eh Ee m(vt(a)Eg(eF,nZ,w("read" E8 Ee BK(Ji>Ek,eF)Ez E5 GX FK(eF,n4,w("write" E8 Ee BM(Ji>Ek,eF)Ez Eg(eF,lo,w("flush",1,1 Ee(BN(Ji>Ek,eF)),B Eg(hJ,nt,w("__enter__",1,1 Ee BO Ek Eg(hJ,la,w("__exit__",gI,1 Ee GS,(BP Ek HU),B Eg(hJ,lo,w("flush",1,1 Ee(Dc Ek),B Eg(hJ EP Ee Dd Ek Eg(hJ JH Ee De Ek Eg(d0,GC,gI,eh Ee GS,vW(X<H>Ek,cq)HU Eg(d0,lu,w("seed",2,126 Ee(pt(X<dY>Ek,d0)Ez),B E5 B FK(d0,jM,w("random",1,110 Ee vX(X<dY>Ek,d0)Eg(d0,jL,w("getrandbits",2,109 Ee vY(X<dY>Ek,d0),bt(a[HW Eg(d0,Ir "Random",1,eh Ee CB Ek E5 B FK(cB,ly,w("union self *others",iE,118 Ee py(GL>Ek,cB),cz(a[HW Eg(cB,jz,w("__or__" E8 Ee CJ(GL>Ek,cB)Ez Eg(cB,k8,w("__and__" E8 Ee CN(GL>Ek,cB)Ez Eg(cB,sL,w("__sub__" E8 Ee CQ(GL>Ek,cB)Ez Eg(cB,lc,w("__xor__" E8 Ee CT(GL>Ek,cB)Ez Eg(cB Fi Ee CX(GL>Ek,cB)Eg(cB EP Ee CY(GL>Ek,cB)Eg(cB Es Ee CZ(GL>Ek,cB)Eg(cB Fh Ee wh(GL>Ek,cB)Ez,FX)Eg(cr,eX,w("__ior__" E8 Ee CK(GL>Ek,cr)Ez Eg(cr,il,w("__iand__" E8 Ee CO(GL>Ek,cr)Ez Eg(cr,lb,w("__isub__" E8 Ee CR(GL>Ek,cr)Ez Eg(cr,im,w("__ixor__" E8 Ee CU(GL>Ek,cr)Ez Eg(cr,nP,w("add" E8 Ee(px(GL>Ek,cr)Ez),B Eg(cr,Gz E8 Ee(wc(GL>Ek,cr)Ez),B E5 aq FK(cr EX Ee CW(GL>Ek,cr)Ez Eg(cr,lr,w("remove",2,107 Ee(wf(GL>Ek,cr)Ez),B Eg(cr,Ir "set",1,eh Ee wd Ek E5 aq FK(d1,ho,w("start",1,hv Ee C0(X<dd>Ek,d1)Eg(d1 Fh Ee C1(X<dd>Ek,d1)Ez,FX)Eg(d1 Es Ee C2(X<dd>Ek,d1)Eg(d1 EZ Ee C3(X<dd>Ek,d1)Eg(dn,te,w("buffer",1,hv Ee BH(Ji>Ek,dn)Eg(dn,nZ,w("read" E8 Ee BJ(Ji>Ek,dn)Ez E5 GX FK(dn,n4,w("write" E8 Ee wk(Ji>Ek,dn),GK(a[1]Gy Eg(hK Fh Ee Dr(X<de>Ek,hK)Ez,FX)Eg(hK EZ Ee Ds(X<de>Ek,hK)Eg(cJ,gE,w("target",1,of Ee Dn(X<H>Ek,cq)Eg(cJ,lq,w("pack",2,125 Ee ww(Jj>Ek,cJ)Ez Eg(cJ,jP,w("unpack self packed" E8 Ee Dp(Jj>Ek,cJ)Ez Eg(cJ,f1,w("holds self packed index",3,104 Ee pH(Jj>Ek,cJ)Ez,FX)Eg(cJ,iw,w("toggle self packed index",3,1 Ee Dq(Jj>Ek,cJ)Ez,FX)Eg(cJ,tj,w(JU 3,127 Ee wE(Jj>Ek,cJ)Ez,FX)Eg(cJ,tz,w("search",3,128 Ee wF(Jj>Ek,cJ)Ez,FX)Eg(cJ,Ir "VectorUnit",1,eh Ee wv Ek);Js gM(&oE),oE=C9();gM(&iV),iV=Da();gM(&lR),lR=Db();S(oD HG Ee(Bb(X<cY>Ek,oD)),B Eg(eF HG Ee(ph(Ji>Ek,eF)),B Eg(eF,n0,w("readline" E8 Ee BL(Ji>Ek,eF)Ez E5 GX FK(dn HG Ee(ph(Ji>Ek,dn)),B Eg(dn,n0,w("readline" E8 Ee wl(Ji>Ek,dn),bt(a[HW E5 GX Js pJ=GJ{aE("words"),aE("negative")});pK=GJ{4,16,7,3,1});pL=Dm();pM=Bl();pN=GJ{Ex
ao pO Ka ja Ka pP Ka pQ Ka pR Ka du Ka jb Ka jc Ka jd Ka je Ka pS Ka jf Ka gp Ka pT;FA DD=0;FA wG=4;FA DE=8;FA Ec=B;FA pU=1;FA mA=GX;FA DF=4;FA DG=2;FA wH=12;I4 DH=0.3;FA mB=7;FA wI=8;I4 DI=1.92;I4 DJ=1.85;I4 DK=0.9;I4 DL=0.25;FA DM=30;FA DN=12;FA DO=20;FA DP=15;I4 DQ=1.5;FA DR=50;FA DS=256;I4 DT=0.0005;FA DU=12;FA DV=4096;FA DW=100;FA DX=1;FA wJ=32749;ai wK;T*kx,*mC,*mD,*ky,*pV;m pW,pX,pY,pZ,p0,p1=aq,p2,mE,fh,p3,p4,p5,p6,p7,mF,p8,mG,kz,p9,qa=aq,g1,mH,mI,kA,mJ,eO Ka pO:cY GU,er;JT};
ao ja{m h1,jg;E9 pP:cY GU,a3;JT E9 pQ:cY GU,an,g2;JT E9 pR:cY GU,fi;JT E9 du{m bA;E9 jb{m h2,h3;E9 jc{IJ,kB;du*aL;E9 jd{IJ,kB;du*aL;E9 je{m r;E9 pS:cY GU,eP;je*aL;JT E9 jf{m dv;E9 gp{a1*mK;E9 pT:cY GU,fN;gp*aL;JT};m wL();m wM();m wN();m dD(m dv);m wO(Ei aT,H6;m wP(Ei aT,m a3,m eQ);m wQ(Ei aT,m bF,m eQ);m wR(Ei a3,m bF,IJ,m qb,m fO);m wS(Ei E3,m cF);m wT(Ei es,m E3,m cP);m wU(Ei Jm E3);m wV(Ei Jm E3,m g3);m wW(Ei gq,m E3);m wX(Ei ak);
m wY(Ei FN;m wZ(Ei FN;m w0(Ei FN;m w1(Ei FN;m w2();m w3(Ei Jl;T*w4(Ei Jn w5(Ei Jn qc(Ei a4,m ch);m qd(Ei bh,m bF);m qe(Ei bF,m gr);m qf(Ei E3);m qg(Ei E3);m qh(Ei E3);m qi(Ei h4);m qj(Ei Jm a4);m qk(Ei Jm E3);m ql(Ei Jm E3,H6;m qm(Ei bo);m w6(m jh);m w7();m w8(Kj;m w9();m xa(Ei Jl;m qn(Ei Jn qo(Ei Jo;m fj(m bo,m xb);m mL();m qp(m g5,m cn Gt;
m xc(m bG Gt;af*xd(m cv);m xe(m Q);m qq(Ei aK,m ch);m qr(HQ;m xf(HQ;m qs(Ei ak);m xg(Ei FN;m xh(m h1,m jg);GA,m kE,m DY);m xk(m Q);ai xl(ja*F8 xm);m qt(Ei ch);I8);m xo(m Q);ai mO();O qu(Ei eR);m xp(af*fk,m xq);m qv(Ei d5,m xr);ai xs();m xt(m Q);m qw(Ei xu,I7;m qy(Ei fP,Jx;m qz(Ei cQ,m d5);m qA(Ei mP,m kF);m xw(Ei bA);m xx(Ei kC);m xy(Ei Jo;m xz(m jj,Kj;
m qB(Ei bA);m KA);m qC(Ei fl,Ix;m qD(Ei dw);m qE(Ei cn,Ix;m qF(Ei bG);af*xD(HQ;m xE(du*F8 aK,m xF,m bI);m xG(m gt,m kG);m qG(Ei xH);m qH(Ei Jn qI(Ei Jn qJ(Ei Hl;m qK(Ei h2);m qL(Ei Jn qM(Ei Hl;m qN(Ei h2);m qO(Ei xI,m fQ);m qP(Ei bI);m qQ(Ei Jq;m qR(Ei b3);m qS(Ei bh,m kH,m fl);m qT(Ei er,m xJ,m xK);m qU(Ei a4);m qV(Ei xL,m xM);m qW(Ei xN,m bh);m qX(Ei KB);m qY(Ei KB,m ci);
m qZ(Ei a3);m q0(Ei a3,m Jq;m xO(du*F8 aT);m xP(du*F8 aT);m xQ(du*F8 aK,IJ,m a6,Ix;T*xR(Kj;m xS(jc*F8 a6);m xT(jd*F8 b2);m q1(Ei xU,m DZ);m q2(Ei h3,m Hl;m q3(Ei dx);m q4(Ei bA,IJ);m q5(Ei a6);m xV(jb*F8 xW,m Jn xX(je*F8 Q);m kI(Ei dx,I9;m x1(Ei dh);m x2(Ei dh);m x3(Ei dh);m x4(HQ;m x5(Ei dF);m x6(Ei dF);m x7(Ei dh);m x8(HQ;O x9(Ei bI);m q6(Ei dh);m q7(HQ;m q8(HQ;m q9(Ei a6,Ix;m ra(Ei ya);
m rb(Ei a6);m yb(m dv);T*rc(IJ,m eS,m ci);m rd(FH;m yc(FH;m re(Ei aZ);m rf(Ei aZ);m rg(Ei b2);m mQ(FH;m mR(FH;T*rh(T*h6);m mS(Ei aZ,m g7);m mT(Ei G5;m yd(gp*F8 Q);m ye(gp*F8 kK);m yf(jf*F8 yg,m Q);m ri(Ei G5;EL mU(I q,ag<4> u){GY{Eh]Eq[2]Eq[3]Ex
#define mU(L,...) ({I q=as(L,nI);mU(q,{__VA_ARGS__});})
EL h7(I q,ag<2> u){GY{Eh]Ex
#define h7(L,...) ({I q=as(L,nQ);h7(q,{__VA_ARGS__});})
EL rj(I q,ag<2> u){El 67)o qd EQ,Eh]Ef Eq[1]Ex
#define rj(L,...) ({I q=as(L,sW);rj(q,{__VA_ARGS__});})
EL rk(I q,ag<5> u){GY{Eh]Eq[2]Eq[3]Eq[4]Ex
#define rk(L,...) ({I q=as(L,lj);rk(q,{__VA_ARGS__});})
EL kL(I q,ag<1> u){El 62)o qU EQ Eq[0]Ef Ex
#define kL(L,...) ({I q=as(L,tw);kL(q,{__VA_ARGS__});})
EL rl(I q,ag<5> u){GY{Eh]Eq[2]Eq[3]Eq[4]Ex
#define rl(L,...) ({I q=as(L,nJ);rl(q,{__VA_ARGS__});})
EL rm(I q,ag<3> u){GY{Eh]Eq[2]Ex
#define rm(L,...) ({I q=as(L,sM);rm(q,{__VA_ARGS__});})
EL rn(I q,ag<2> u){El 69)o qe EQ,Eh]Ef Eq[1]Ex
#define rn(L,...) ({I q=as(L,sY);rn(q,{__VA_ARGS__});})
EL ro(I q,ag<5> u){GY{Eh]Eq[2]Eq[3]Eq[4]Ex
#define ro(L,...) ({I q=as(L,s9);ro(q,{__VA_ARGS__});})
EL kM(I q,ag<2> u){El 64)o qc EQ,Eh]Ef Eq[1]Ex
#define kM(L,...) ({I q=as(L,tc);kM(q,{__VA_ARGS__});})
EL mV(I q,ag<3> u){El 61)o qT EQ,Eh]Eq[2]Ef Eq[1]Eq[2]Ex
#define mV(L,...) ({I q=as(L,tu);mV(q,{__VA_ARGS__});})
EL rp(I q,ag<4> u){GY{Eh]Eq[2]Eq[3]Ex
#define rp(L,...) ({I q=as(L,nN);rp(q,{__VA_ARGS__});})
EL eT(I q,ag<2> u){El 104)o pH(Jj>EQ,cJ)Eq[0]IF[HW);El 19)o qo EQ,Eh]Ef Eq[1]Ex
#define eT(L,...) ({I q=as(L,f1);eT(q,{__VA_ARGS__});})
EL rq(I q,ag<2> u){El 82)o qf EQ,Eh]Ef Eq[1]Ex
#define rq(L,...) ({I q=as(L,sZ);rq(q,{__VA_ARGS__});})
EL rr(I q,ag<2> u){El 84)o qh EQ,Eh]Ef Eq[1]Ex
#define rr(L,...) ({I q=as(L,s8);rr(q,{__VA_ARGS__});})
EL mW(I q,ag<2> u){El 83)o qg EQ,Eh]Ef Eq[1]Ex
#define mW(L,...) ({I q=as(L,s1);mW(q,{__VA_ARGS__});})
EL mX(I q,ag<2> u){El 87)o qj EQ,Eh]Ef Eq[1]Ex
#define mX(L,...) ({I q=as(L,s7);mX(q,{__VA_ARGS__});})
EL rs(I q,ag<4> u){GY{Eh]Eq[2]Eq[3]Ex
#define rs(L,...) ({I q=as(L,s3);rs(q,{__VA_ARGS__});})
EL eU(I q,ag<0> u){El 105)o fL EQ)EN,{Ex
#define eU(L,...) ({I q=as(L,td);eU(q,{__VA_ARGS__});})
EL g8(I q,ag<4> u){GY{Eh]Eq[2]Eq[3]Ex
#define g8(L,...) ({I q=as(L,sR);g8(q,{__VA_ARGS__});})
EL rt(I q,ag<3> u){GY{Eh]Eq[2]Ex
#define rt(L,...) ({I q=as(L,sQ);rt(q,{__VA_ARGS__});})
EL ru(I q,ag<1> u){El 57)o qP EQ Eq[0]Ef Ex
#define ru(L,...) ({I q=as(L,th);ru(q,{__VA_ARGS__});})
EL mY(I q,ag<1> u){El 106)o(vI(X<T>EQ IY Eq I3,B);El 107)o(wf(GL>EQ,cr)Eq I3,B);El 59)o qR EQ Eq[0]Ef Ex
#define mY(L,...) ({I q=as(L,lr);mY(q,{__VA_ARGS__});})
EL mZ(I q,ag<2> u){El 108)o(vG(X<T>EQ IY IF I3 Eq[HW,B);El 58)o qQ EQ,Eh]Ef Eq[1]Ex
#define mZ(L,...) ({I q=as(L,nW);mZ(q,{__VA_ARGS__});})
EL rv(I q,ag<5> u){El 91)o ql EQ,Eh]Eq[2]Eq[3]Eq[4]Ef Eq[1]Eq[2]Eq[3]Eq[4]Ex
#define rv(L,...) ({I q=as(L,s2);rv(q,{__VA_ARGS__});})
EL m0(I q,ag<3> u){GY{Eh]Eq[2]Ex
#define m0(L,...) ({I q=as(L,s0);m0(q,{__VA_ARGS__});})
EL m1(I q,ag<3> u){El 88)o qk EQ,Eh]Eq[2]Ef Eq[1]Eq[2]Ex
#define m1(L,...) ({I q=as(L,sP);m1(q,{__VA_ARGS__});})
EL kN(I q,ag<1> u){GY{u.n[0]Ex
#define kN(L,...) ({I q=as(L,s5);kN(q,{__VA_ARGS__});})
EL jk(I q,ag<3> u){El 76)o q0 EQ,Eh]Eq[2]Ef Eq[1]Eq[2]Ex
#define jk(L,...) ({I q=as(L,tA);jk(q,{__VA_ARGS__});})
EL kO(I q,ag<1> u){El 86)o qi EQ Eq[0]Ef Ex
#define kO(L,...) ({I q=as(L,sV);kO(q,{__VA_ARGS__});})
EL rw(I q,ag<3> u){GY{Eh]Eq[2]Ex
#define rw(L,...) ({I q=as(L,tv);rw(q,{__VA_ARGS__});})
EL jl(I q,ag<1> u){El 109)o vY(X<dY>EQ,d0)IF I3 Ef Ex
#define jl(L,...) ({I q=as(L,jL);jl(q,{__VA_ARGS__});})
EL jm(I q,ag<3> u){GY{Eh]Eq[2]Ex
#define jm(L,...) ({I q=as(L,tf);jm(q,{__VA_ARGS__});})
EL kP(I q,ag<1> u){El 100)o qm EQ Eq[0]Ef Ex
#define kP(L,...) ({I q=as(L,sN);kP(q,{__VA_ARGS__});})
EL kQ(I q,ag<0> u){El 110)o vX(X<dY>EQ,d0))EN,{Ex
#define kQ(L,...) ({I q=as(L,jM);kQ(q,{__VA_ARGS__});})
EL m2(I q,ag<0> u){GY{Ex
#define m2(L,...) ({I q=as(L,nZ);m2(q,{__VA_ARGS__});})
EL rx(I q,ag<1> u){El 111)o vz(F9 EQ,bg)IZ,GK(u.n[0]Gy)EN,J({aE("errors")Eq[0]}HN}
#define rx(L,...) ({I q=as(L,nT);rx(q,{__VA_ARGS__});})
EL ry(I q,ag<0> u){El 112)o ml(F9 EQ Gy,B);El 113)o ml(F9 EQ,bg),B)EN,{Ex
#define ry(L,...) ({I q=as(L,n3);ry(q,{__VA_ARGS__});})
EL rz(I q,ag<2> u){El 7)o qA EQ,Eh]Ef Eq[1]Ex
#define rz(L,...) ({I q=cL(L);cM(q,rz(q,{__VA_ARGS__}));})
EL rA(I q,ag<1> u){El 63)o qD EQ Eq[0]Ef Ex
#define rA(L,...) ({I q=cL(L);cM(q,rA(q,{__VA_ARGS__}));})
EL rB(I q,ag<2> u){El 114)o ma EQ,Eh],aq);El 115)o ma EQ,Eh],aq);El 116)o mi(F9 EQ Gy,Eh],B);El 117)o mi(F9 EQ,bg),Eh],B Ef Eq[1]Ex
#define rB(L,...) ({I q=as(L,hm);rB(q,{__VA_ARGS__});})
EL kR(I q,ag<1> u){El 12)o qn EQ Eq[0]Ef Ex
#define kR(L,...) ({I q=as(L,tg);kR(q,{__VA_ARGS__});})
EL rC(I q,ag<3> u){GY{Eh]Eq[2]Ex
#define rC(L,...) ({I q=as(L,nM);rC(q,{__VA_ARGS__});})
EL rD(I q,ag<2> u){El 118)o py(GL>EQ,cB),bC({Eh]})Ef Eq[1]Ex
#define rD(L,...) ({I q=as(L,ly);rD(q,{__VA_ARGS__});})
EL rE(I q,ag<2> u){El 72)o qW EQ,Eh]Ef Eq[1]Ex
#define rE(L,...) ({I q=as(L,tm);rE(q,{__VA_ARGS__});})
EL rF(I q,ag<2> u){El 73)o qX EQ,Eh]Ef Eq[1]Ex
#define rF(L,...) ({I q=as(L,tt);rF(q,{__VA_ARGS__});})
EL rG(I q,ag<3> u){GY{Eh]Eq[2]Ex
#define rG(L,...) ({I q=as(L,dk);rG(q,{__VA_ARGS__});})
EL rH(I q,ag<3> u){El 74)o qY EQ,Eh]Eq[2]Ef Eq[1]Eq[2]Ex
#define rH(L,...) ({I q=as(L,tq);rH(q,{__VA_ARGS__});})
EL rI(I q,ag<1> u){El 119)o mm(F9 EQ Gy Eq I3;El 120)o mm(F9 EQ,bg)Eq[0]Ef Ex
#define rI(L,...) ({I q=as(L,nY);rI(q,{__VA_ARGS__});})
EL m3(I q,ag<0> u){El 121)o mj(F9 EQ Gy,B,GX);El 122)o mj(F9 EQ,bg),B,GX)EN,{Ex
#define m3(L,...) ({I q=as(L,n2);m3(q,{__VA_ARGS__});})
EL rJ(I q,ag<2> u){El 55)o qC EQ,Eh]Ef Eq[1]Ex
#define rJ(L,...) ({I q=cL(L);cM(q,rJ(q,{__VA_ARGS__}));})
EL rK(I q,ag<1> u){El 44)o qB EQ Eq[0]Ef Ex
#define rK(L,...) ({I q=cL(L);cM(q,rK(q,{__VA_ARGS__}));})
EL rL(I q,ag<2> u){El 77)o qE EQ,Eh]Ef Eq[1]Ex
#define rL(L,...) ({I q=cL(L);cM(q,rL(q,{__VA_ARGS__}));})
EL rM(I q,ag<1> u){El 94)o qF EQ Eq[0]Ef Ex
#define rM(L,...) ({I q=cL(L);cM(q,rM(q,{__VA_ARGS__}));})
EL rN(I q,ag<0> u){El 78)o qr EQ)EN,{Ex
#define rN(L,...) ({I q=as(L,eb);rN(q,{__VA_ARGS__});})
EL rO(I q,ag<1> u){El 13)o qt EQ Eq[0]Ef Ex
#define rO(L,...) ({I q=as(L,tr);rO(q,{__VA_ARGS__});})
EL rP(I q,ag<1> u){El 81)o qs EQ Eq[0]Ef Ex
#define rP(L,...) ({I q=as(L,ls);rP(q,{__VA_ARGS__});})
EL rQ(I q,ag<5> u){El 3)o qy EQ,Eh]Eq[2]Eq[3]Eq[4]Ef Eq[1]Eq[2]Eq[3]Eq[4]Ex
#define rQ(L,...) ({I q=cL(L);cM(q,rQ(q,{__VA_ARGS__}));})
EL rR(I q,ag<2> u){El 5)o qz EQ,Eh]Ef Eq[1]Ex
#define rR(L,...) ({I q=cL(L);cM(q,rR(q,{__VA_ARGS__}));})
EL rS(I q,ag<1> u){El 6)o qu EQ Eq[0]Ef Ex
#define rS(L,...) ({I q=as(L,tp);rS(q,{__VA_ARGS__});})
EL rT(I q,ag<2> u){El 4)o qv EQ,Eh]Ef Eq[1]Ex
#define rT(L,...) ({I q=as(L,ty);rT(q,{__VA_ARGS__});})
EL rU(I q,ag<5> u){El 2)o qw EQ,Eh]Eq[2]Eq[3]Eq[4]Ef Eq[1]Eq[2]Eq[3]Eq[4]Ex
#define rU(L,...) ({I q=cL(L);cM(q,rU(q,{__VA_ARGS__}));})
EL rV(I q,ag<0> u){GY{Ex
#define rV(L,...) ({I q=as(L,nL);rV(q,{__VA_ARGS__});})
EL rW(I q,ag<1> u){El 123)o mk(F9 EQ Gy Eq I3;El 124)o mk(F9 EQ,bg)Eq[0]Ef Ex
#define rW(L,...) ({I q=as(L,n1);rW(q,{__VA_ARGS__});})
EL m4(I q,ag<1> u){El 101)o qG EQ Eq[0]Ef Ex
#define m4(L,...) ({I q=cL(L);cM(q,m4(q,{__VA_ARGS__}));})
EL m5(I q,ag<1> u){El 22)o qK EQ Eq I3;El 47)o qN EQ Eq[0]Ef Ex
#define m5(L,...) ({I q=as(L,nS);m5(q,{__VA_ARGS__});})
EL kS(I q,ag<2> u){El 21)o qJ EQ,Eh]);El 46)o qM EQ,Eh]Ef Eq[1]Ex
#define kS(L,...) ({I q=as(L,nR);kS(q,{__VA_ARGS__});})
EL h8(I q,ag<1> u){El 125)o ww(Jj>EQ,cJ)Eq I3;El 17)o qI EQ Eq I3;El 45)o qL EQ Eq[0]Ef Ex
#define h8(L,...) ({I q=as(L,lq);h8(q,{__VA_ARGS__});})
EL rX(I q,ag<2> u){El 14)o qq EQ,Eh]Ef Eq[1]Ex
#define rX(L,...) ({I q=as(L,lv);rX(q,{__VA_ARGS__});})
EL jn(I q,ag<1> u){El 15)o qH EQ Eq[0]Ef Ex
#define jn(L,...) ({I q=as(L,to);jn(q,{__VA_ARGS__});})
EL rY(I q,ag<3> u){El 60)o qS EQ,Eh]Eq[2]Ef Eq[1]Eq[2]Ex
#define rY(L,...) ({I q=cL(L);cM(q,rY(q,{__VA_ARGS__}));})
EL kT(I q,ag<1> u){El 75)o qZ EQ Eq[0]Ef Ex
#define kT(L,...) ({I q=cL(L);cM(q,kT(q,{__VA_ARGS__}));})
EL rZ(I q,ag<2> u){El 71)o qV EQ,Eh]Ef Eq[1]Ex
#define rZ(L,...) ({I q=cL(L);cM(q,rZ(q,{__VA_ARGS__}));})
EL r0(I q,ag<2> u){El 56)o qO EQ,Eh]Ef Eq[1]Ex
#define r0(L,...) ({I q=cL(L);cM(q,r0(q,{__VA_ARGS__}));})
EL r1(I q,ag<1> u){El 126)o(pt(X<dY>EQ,d0)Eq I3,B);El 102)o q1 EQ Eq[0],2 Ef Ex
#define r1(L,...) ({I q=as(L,lu);r1(q,{__VA_ARGS__});})
EL m6(I q,ag<3> u){El 33)o q2 EQ,Eh]Eq[2]Ef Eq[1]Eq[2]Ex
#define m6(L,...) ({I q=cL(L);cM(q,m6(q,{__VA_ARGS__}));})
EL m7(I q,ag<1> u){El 35)o q3 EQ Eq[0]Ef Ex
#define m7(L,...) ({I q=cL(L);cM(q,m7(q,{__VA_ARGS__}));})
EL m8(I q,ag<0> u){El 36)o q7 EQ)EN,{Ex
#define m8(L,...) ({I q=as(L,ts);m8(q,{__VA_ARGS__});})
EL r2(I q,ag<2> u){El 127)o wE(Jj>EQ,cJ)Eq[0]IF[HW Ef Eq[1]Ex
#define r2(L,...) ({I q=as(L,tj);r2(q,{__VA_ARGS__});})
EL r3(I q,ag<2> u){El 128)o wF(Jj>EQ,cJ)Eq[0]IF[HW Ef Eq[1]Ex
#define r3(L,...) ({I q=as(L,tz);r3(q,{__VA_ARGS__});})
EL kU(I q,ag<2> u){El 49)o q4 EQ,Eh]Ef Eq[1]Ex
#define kU(L,...) ({I q=cL(L);cM(q,kU(q,{__VA_ARGS__}));})
EL r4(I q,ag<2> u){El 52)o q9 EQ,Eh]Ef Eq[1]Ex
#define r4(L,...) ({I q=as(L,tD);r4(q,{__VA_ARGS__});})
EL r5(I q,ag<1> u){El 50)o q5 EQ Eq[0]Ef Ex
#define r5(L,...) ({I q=as(L,jO);r5(q,{__VA_ARGS__});})
EL r6(I q,ag<1> u){El 51)o rg EQ Eq[0]Ef Ex
#define r6(L,...) ({I q=as(L,tC);r6(q,{__VA_ARGS__});})
EL m9(I q,ag<3> u){El 23)o kI EQ,Eh]Eq[2],GJ{}),0 Ef Eq[1]Eq[2]Ex
#define m9(L,...) ({I q=cL(L);cM(q,m9(q,{__VA_ARGS__}));})
EL gu(I q,ag<1> u){El 34)o q6 EQ Eq[0]Ef Ex
#define gu(L,...) ({I q=as(L,tn);gu(q,{__VA_ARGS__});})
EL r7(I q,ag<0> u){El 37)o q8 EQ)EN,{Ex
#define r7(L,...) ({I q=as(L,s4);r7(q,{__VA_ARGS__});})
EL kV(I q,ag<1> u){El 129)o(aO(X<T>EQ IY Eq I3,B Ef Ex
#define kV(L,...) ({I q=as(L,tb);kV(q,{__VA_ARGS__});})
EL jo(I q,ag<1> u){El 53)o ra EQ Eq[0]Ef Ex
#define jo(L,...) ({I q=as(L,sO);jo(q,{__VA_ARGS__});})
EL r8(I q,ag<1> u){El 54)o rb EQ Eq[0]Ef Ex
#define r8(L,...) ({I q=as(L,s6);r8(q,{__VA_ARGS__});})
EL jp(I q,ag<5> u){El 23)o kI EQ,Eh]Eq[2],GJ{u.n[3]Eq[4]}),0 Ef Eq[1]Eq[2]Eq[3]Eq[4]Ex
#define jp(L,...) ({I q=cL(L);cM(q,jp(q,{__VA_ARGS__}));})
EL na(I q,ag<5> u){El 23)o kI EQ,Eh]Eq[2],GJ{u.n[3]})Eq[4])EN,J({Eh]Eq[2]Eq[3],aE("count")Eq[4]}HN}
#define na(L,...) ({I q=cL(L);cM(q,na(q,{__VA_ARGS__}));})
EL r9(I q,ag<1> u){El 38)o re EQ Eq[0]Ef Ex
#define r9(L,...) ({I q=as(L,sU);r9(q,{__VA_ARGS__});})
EL kW(I q,ag<1> u){El 42)o rf EQ Eq[0]Ef Ex
#define kW(L,...) ({I q=as(L,nK);kW(q,{__VA_ARGS__});})
EL sa(I q,ag<3> u){El 39)o mS EQ Eq[0],GJ{u.n[1]Eq[2]})Ef Eq[1]Eq[2]Ex
#define sa(L,...) ({I q=as(L,nG);sa(q,{__VA_ARGS__});})
EL sb(I q,ag<4> u){El 40)o mT EQ,Eh],GJ{u.n[2]Eq[3]})Ef Eq[1]Eq[2]Eq[3]Ex
#define sb(L,...) ({I q=as(L,nz);sb(q,{__VA_ARGS__});})
EL sc(I q,ag<2> u){El 39)o mS EQ Eq[0],GJ{u.n[1]})Ef Eq[1]Ex
#define sc(L,...) ({I q=as(L,nG);sc(q,{__VA_ARGS__});})
EL nb(I q,ag<3> u){El 40)o mT EQ,Eh],GJ{u.n[2]})Ef Eq[1]Eq[2]Ex
#define nb(L,...) ({I q=as(L,nz);nb(q,{__VA_ARGS__});})
EL nc(I q,ag<3> u){El 41)o ri EQ,Eh]Eq[2]Ef Eq[1]Eq[2]Ex
#define nc(L,...) ({I q=as(L,sT);nc(q,{__VA_ARGS__});})
#define ab(a,b) ({aC bQ=a;ab(bQ,b);})
#define bE(a,i,bY) ({aC cy=bY;aC lI=a;bE(lI,i,cy);})
#define eL(a,b) ({aC bQ=a;eL(bQ,b);})
#define bW(a,b) ({aC bQ=a;bW(bQ,b);})
#define bd(a,b) ({aC bQ=a;bd(bQ,b);})
#define aV(a,b) ({aC bQ=a;aV(bQ,b);})
#define W(a,b) ({aC bQ=a;W(bQ,b);})
#define d3(a,b) ({aC bQ=a;d3(bQ,b);})
#define hV(a,b) ({aC bQ=a;hV(bQ,b);})
#define d4(a,b) ({aC bQ=a;d4(bQ,b);})
#define fJ(a,b) ({aC bQ=a;fJ(bQ,b);})
#define a0(a,b) ({aC bQ=a;a0(bQ,b);})
#define cE(a,b) ({aC bQ=a;cE(bQ,b);})
#define ks(a,b) ({aC bQ=a;ks(bQ,b);})
m wM(){g1=FC "random.Random",{m(&d0)},{nV}HN A(g1,nV,B);A(g1,bS,Eu "__init__ self x",2,101,ae(qG(a[0],a[1])),0,{B}Jv A(g1,lu,Eu "seed self a version",3,102,ae(q1(a[0],a[1],a[2])),0,{B,2})EJ g1));mF=g1;o B;}m wN(){m dQ;dQ=FC "_records.NamedTuple",{m(&bs)}GV 0))JK,dj,Eu "__repr__ self",1,103,ae(xD(a[0])))EJ dQ));pW=dQ;o B IH*xD(HQ{o CE(r,Fl,sS),r EF qG(Ei xH){r1(r,xH);o B;}m q1(Ei xU,m DZ){b1(o4(g1,r,lu))({xU}Ep,nV,B FJ B;}m ri(Ei G5{m yh,aR;O h9;Em(500086);yh=(aR=ab(s(r,hh),s(aZ,cs)),d2(aR,ab(s(r,hh),s(kJ,cs)),b7 Er(500087)EB(aR=(h9=ks(s(aZ,fv),g7),(aM(h9)?d2 GP,1,b7):m(h9))),(aM(aR)?yh:aR Jv
}m yf(jf*F8 yg,m Q){a1*yi;m an,aN,co;T*a9,*di;Kv;yi=AB(Q);n(2100015 G2(ky,aL->dv)I2 B;aN=0;dq{a9=EE;n(2100017);hR(a9,yg);di=EE;Aw(di,yi);co=oR(aL->dv,a9,di);aN=1;fR D0;Fa{an=c1;}D0:;n(2100019);B0(ky,GX EI!an ET){by(an FS(2100019 EI d3(aN,1)){o x(co);}En ye(gp*F8 kK){Em(500101)EB pc(aL->mK,ab(kK,1))EF yd(gp*F8 Ha<pT>Fj pT*)K;aC aL=Y->aL;ER(500100)EH 500100)){Y->fN=Y->Fs(500100);GT pb(aL->mK,Y->fN,0)ES=Q;Jr;o Y;}m mT(Ei G5{m sd,Q,an;Em(500081);sd=nc(r,kJ,aZ,g7);n(500082);Q=Fl,f0)I2 Ip,cs);bE(Q,an,a0<lb>(ab(Q,an),sd))EB sd EF mS(Ei aZ,m g7){m se,g9;Em(500076 EA(Ip,fu));se=Fx;g9=E4}
n(500077)EB(aM(nc(r,aZ,g9,g7))?GJ{g9,se}):GJ{se,g9}Jv}T*rh(T*h6)GU,fQ,c2,fn,ia,bI;Ff(gp)))gp;Em(500098);Y->mK=i4({});n(500099)E6(h6);aU.Fc(500099)){Q=Fs(500099);{aC aY=cK<7>(Q);fQ=E4 c2=aY.n[2];fn=aY.n[3];ia=aY.n[5];bI=aY.n[6];}n(500100);gS(Y->mK,fQ,W(1,o7({yd(Y,ei(bn({c2,fn,ia,bI})))}))FS(500101)EB pC(h6,Eu "<lambda> gate" J5,ae(ye((gp*)f->dy,a[0])),Y)),In EF mR(FH GU,dR,c3;Em(800101)E6(ca);aU.Fc(800101)){Q=Fs(800101 EA(Q);dR=Fx;c3=E4}n(800102);a6=HE(a6,bd(dt(a6,dR),c3))GE(a6 EF mQ(FH GU,dR,c3;Em(800094)E6(ca);aU.Fc(800094)){Q=Fs(800094 EA(Q);dR=Fx;c3=E4}n(800095);a6=HE(a6,ce(bd(a6,c3),dR))GE(a6 EF rg(Ei b2){
m ca,dR,c3,aK;Em(800053);jo(r,b2);aK=0;n(800055);y(oh<2>d6={{Fl,jC),Fl,Hm[d6.n];n(800056 EA(ab(ca,0));dR=Fx;c3=E4}n(800057);aK=HE(aK,bW(mR(bd(b2,fg(c3)),ca),mQ(bd(b2,fg(ce(c3,dR))),ca)))GE(aK EF rf(Ei aZ){Em(500090 EI!ks(s(aZ,cs),s(r,jH))){n(500091);bE(s(r,jH),s(aZ,cs),bz(s(r,jK)));n(500092);kV(s(r,jK),(gX(s(aZ,fv),aE("constant"))?s(aZ,dl):m(0)));}n(500093)EB ab(s(r,jH),s(aZ,cs))EF re(Ei aZ)GU,an,aN,fQ,ia,bI,gt,kG,di,co,c2,fn,eP;T*a9,*fS,*jq,*sf,*ha;Kv;Q=aZ;n(500060)I2 Fl,li);aN=Fl,nO);fQ=Q;ia=an;bI=aN;n(500061 EI gX(Ip,fv),ID '|')FU(500062 EA(sa(r,aZ,bx('&'),aE("shift")));aZ=Fx;bI=E4}n(500063 EI!aM(sb(r,fQ,aZ,bx('&'),aE("shift")))){
a9=aF({ID '&')});n(500064);hR(a9,o6(Fl,nK),GJ{fQ,aZ,ia}),bC({}))G2(a9,0 G2(a9,0 G2(a9,kW(r,bI))EB ke(a9))IG(500065 EI gX(Ip,fv),ID '&')FU(500066 EA(sc(r,aZ,aE("shift")));gt=Fx;kG=E4}n(500067 EI aM(nb(r,aZ,gt,aE("shift")))){di=gt;co=kG;aZ=di;ia=co;}}fS=EE;n(500069);hR(fS,Ip,fu)G2(fS,Fl,li)EA(eM(ke(fS),B,2,B));c2=Fx;fn=E4}n(500070 EI gX(Ip,fv),aE("shift"))&&aM(nb(r,aZ,c2,bx('&'))FU(500071 EA(s(c2,fu));c2=Fx;fn=E4}}jq=EE;n(500072);y(oh<5>d6={{fQ,c2,fn,ia,bI},0};d6.n<5;d6.HR){eP=d6.aa[d6.n];n(500072 G2(jq,kW(r,eP));}sf=jq;n(500073);ha=aF({Ip,fv)});hR(ha,Fe(eM(sf,B,3,B))G2(ha,Ip,bT));hR(ha,Fe(eM(sf,3 Ij)))EB ke(ha)EF yc(FH{Em(800108)EB bd(mQ(a6,ca),fg(ab(ab(ca,0),1)))EF rd(FH{
m dR,c3;Em(800112 EA(ab(ca,0));dR=Fx;c3=E4}n(800113)EB bd(mR(a6,ca),fg(ce(c3,dR))));}T*rc(IJ,m eS,m ci){m c3;T*ca;Em(800083);c3=bd(aT,dt(aT,eS));ca=aF({GJ{eS,c3})});n(800085)Ew a0(eU(a0(ci,1)),1)EC n(800086);c3=bd<il>(c3,dt(c3,eS Er(800087);eS=aV<sD>(eS,2);n(800088 G2(ca,GJ{eS,c3}))GE(ca EF yb(m dv){m yj;Ff(jf)))jf;Y->dv=dv;Kv;yj=Eu "call *arguments **keywords",iE,dW,ae(yf((jf*)f->dy,a[0],a[1])),Y))EB yj EF rb(Ei a6){Em(800078)EB dt(bd(W(a6,s(r,ea)),fg(s(r,ea))),1)EF ra(Ei ya){Em(800072 EI(!(ky->v!=0))&&d4(bW(ya,s(r,ea)),s(r,ea))){n(800073)EM{aE("a skater is off the ice: `ice` must hold every cell that is not blocked")Js}En q9(Ei a6,Ix{
m ca,dR,aK;Em(800062);jo(r,a6);n(800063);jo(r,b2);aK=0;n(800065);y(oh<2>d6={{Fl,jC),Fl,Hm[d6.n];n(800066);dR=ab(ab(ca,0),0);n(800067);aK=HE(aK,ce(bd(mQ(a6,ca),b2),dR Er(800068);aK=HE(aK,dt(bd(mR(a6,ca),b2),dR)FS(800069)EB bd(aK,s(r,ea))EF q8(HQ{m ib,Q,an,aZ,eP,gv,aN,a9;T*jr;Em(500048);ib=s(Fl,ip),lt);n(500049);jr=Fe(aV(aF({0}),bz(s(r,f0))));Q=1;n(500050)I2 eU(s(ib,dl));bE(s(r,f0),s(ib,cs),Q);bE(jr,s(ib,cs),an);n(500051)E6(eM(s(Fl,ip),gA)Ij,GX));aU.Fc(500051)){aZ=Fs(500052)GF((aM GP)?Ip,fu):pN));d7.Fc(500052)){eP=d7.Hk(500053);gv=a0(ab(jr,s(aZ,cs)),s(aZ,bT));n(500054);gv=(cE(s(eP,dl),0)?gv:eL(gv,eU(s(eP,dl))));
n(500055);bE(jr,s(eP,cs),hV(ab(jr,s(eP,cs)),gv));n(500056);aN=Fl,f0);a9=s(eP,cs);bE(aN,a9,W<c5>(ab(aN,a9),1))IG(500057)EB o7({jr})EF q7(HQ{m yk,aZ,aN,js,kK,ib,a9,di,fS,yl;T*Q,*h6,*an,*fT,*co;Em(500032);yk=s(Fl,ip),gA);Q=EE;n(500033)E6(eM(yk Ij,GX));aU.Fc(500033)){aZ=Fs(500033 EI aM(Ip,fu))&&aM GP)){aO(Q,GJ{aZ,r9(r,aZ)Js}}h6=Q I2 EE;n(500036)GF(Fe(eM(h6 Ij,GX Jv d7.Fc(500036)){aN=d7.Hk(500036 EA(aN);js=Fx;kK=E4}p(aM(ab(s(r,hh),s(js,cs)))){aO(an,kK);}}fT=an;n(500037);ib=kW(r,s(s(r,ip),lt));n(500038);a9=Fl,nA);di=Fl,jK);co=EE;y(aA kY=aA(Fe(eM(h6 Ij,GX Jv kY.Fc(500038)){fS=kY.Hk(500038 EA(fS);yl=E4}aO(co,yl FS(500038)EB GJ{a9,di,rh(co),rh(fT),ib Js
}m q6(Ei dh){Em(400078)EB(lZ(dh,eO)?dh:m9(eO,r,dh,aE("constant"))));}O x9(Ei bI){Em(400066)EB Ck(aM(r))EF x8(HQ{Em(400063)Hv&bk))({aE("a compiled function cannot test or compare boards: use only & | ^ ~ + << >>")})EF x7(Ei dh){Em(400055)EB jp(eO,s(r,eu),(-1),bx('+'),r,gu(s(r,eu),dh))EF x6(Ei dF){Em(400052)EB na(eO,s(r,eu),dt(s(r,dl),dF),aE("shift"),r,e4(dF))EF x5(Ei dF){Em(400049)EB na(eO,s(r,eu),ce(s(r,dl),dF),aE("shift"),r,dF)EF x4(HQ{Em(400046)EB gn(r,GX)EF x3(Ei dh){m bI;Em(400042)G9;n(400043)EB jp(eO,s(r,eu),bW(s(r,dl),s(bI,dl)),bx('^'),r,bI)EF x2(Ei dh){m bI;Em(400038)G9;
n(400039)EB jp(eO,s(r,eu),bW(s(r,dl),s(bI,dl)),bx('|'),r,bI)EF x1(Ei dh){m bI,fn;Em(400029 EI!(lZ(dh,eO)||aM(bd(s(r,dl),fg(dh))))){o x(r FS(400031)G9;n(400032);fn=(gX(Fl,fv),ID '&'))?ab(s(r,fu),1):r);n(400033 EI((!fM(fn,r))&&gX(s(fn,fv),aE("constant")))&&(!aM(bd(s(bI,dl),fg(s(fn,dl))))FU(400034)EB bd(ab(s(r,fu),0),bI)FS(400035)EB jp(eO,s(r,eu),bd(s(r,dl),s(bI,dl)),bx('&'),r,bI)EF kI(Ei dx,I9{Em(400020 Ep,eu,dx);n(400021 Ep,dl,xY);n(400022 Ep,fv,xZ);n(400023 Ep,fu,x0);n(400024 Ep,bT,dF);n(400025 Ep,cs,bz(s(dx,gA)Er(400026);kV(s(dx,gA),r);En xX(je*F8 Q){
aC Y=i6<pS>Fj pS*)K;aC aL=Y->aL;ER(500028)EH 500028)){Y->eP=Y->Fs(500028);GT ab(s(aL->r,hh),s(Y->eP,cs))ES=Q;Jr;o Y;}m xV(jb*F8 xW,m aK){Em(600039)EB bW(aK,bd(b1(b1(aL->h2)({xW}))({aK}),aL->h3))EF q5(Ei a6){Em(800024);jo(r,a6);n(800025)EB bW(bW(bW(r8(r,a6),rd(a6,s(r,jC))),rd(a6,s(r,io))),yc(a6,s(r,io)))EF q4(Ei bA,IJ)GU,aR;Em(800017 Ep,sX,bA);n(800018);Q=bd(aT,s(bA,dG));A(r,ea,Q);aT=Q;n(800019 Ep,jC,rc(aT,1,s(bA,f3)Er(800020 Ep,io,(aR=s(bA,fx),rc(aT,aR,s(bA,hl)Jv En q3(Ei dx)GU,an,aZ,js,sg,aR;a1*aN;Ff(je)))je;Y->r=r;
Em(500018)GW,ip,dx);n(500019);Q=gu(dx,0)I2 gu(dx,(-1))GW,nO,Q)GW,li,an);n(500020);aN=i4({})E6(s(dx,iv));aU.Fc(500020)){aZ=Fs(500020);aR=Ip,cs),gS(aN,aR,Ip,cs)FS(500020)GW,jH,aN);n(500021)GW,jK,Fe(aV(aF({0}),bz(s(dx,iv)))Er(500022)GW,f0,Fe(aV(aF({0}),bz(s(dx,gA)))Er(500023)GW,nA,r7(Y->r));n(500025)GW,hh,aF({}Er(500026)GF(s(dx,gA));d7.Fc(500026)){js=d7.Hk(500027);sg=(aR=s(js,cs),d2(aR,a0(bz(s(dx,iv)),1),b7 Er(500028);kV(s(Y->r,hh),(aM(sg)?sg:m(Bi(xX(Y,ei(s(js,fu)))))));}En q2(Ei h3,m Hl{T*Q;m aR;Em(400073 Ep,gA,EE);Q=EE;n(400074)Ew g6 EC n(400074 G2(Q,m9(eO,r,h3,aE("input"))FS(400074 Ep,iv,Q);
n(400075 Ep,lt,bd(gu(r,(aR=yb(dv),l0(aR,s(r,iv)))),h3));En xT(jd*F8 b2){Em(1200033)EB bW(bd(jn(aL->aL->bA,b2),aL->aT),r6(aL->kB,b2))EF xS(jc*F8 a6){Em(1200029)EB bW(bd(jn(aL->aL->bA,a6),aL->aT),r5(aL->kB,a6)));}T*xR(Kj{m kZ,k0,g9;T*Q;Em(1500113);kZ=a0(bz(mJ),1);Q=EE;n(1500114)Hu{e4(kZ),W(kZ,1),1 FO{k0=c4.Hk(1500114);y(e5 sh={a0(ko(k0),kZ),W(a0(kZ,ko(k0)),1),1};sh.cX;sh.e6()){g9=sh.Hk(1500114)Fy ab(mJ,W(ko(k0),ko(g9)))FT n(1500114 G2(Q,W(aV(k0,s(bA,fx)),g9));}}}o x(Q EF xQ(du*F8 aK,IJ,m a6,Ix{Em(1200036)EB bW(aK,r4(kU(kA,aL->bA,aT),a6,b2))EF xP(du*F8 aT){Ff(jd)))jd;Y->aT=aT;Jr;Kv;
n(1200032);Y->kB=kU(kA,aL->bA,Y->aT)EB Eu "<lambda> stops" J5,ae(xT((jd*)f->dy,a[0])),Y))EF xO(du*F8 aT){Ff(jc)))jc;Y->aT=aT;Jr;Em(1200028);Y->kB=kU(kA,aL->bA,Y->aT)EB Eu "<lambda> skaters" J5,ae(xS((jc*)f->dy,a[0])),Y))EF q0(Ei a3,m Jq{Em(1400031 Ep,bu,a3);n(1400032 Ep,fw,b3);n(1400033 Ep,cj,a4);En qZ(Ei a3)GU;Em(1400027 Ep,bu,a3);Q=0;n(1400028 Ep,fw,Q Ep,cj,Q);En qY(Ei KB,m ci){m fN,Q,an;Em(1300035);fN=aV(mf(dE,wJ),2);Q=dE;n(1300036)I2(gl(ci,cO)?ci:e4(hV(ci,1)));bE(s(r,it),fN,Q);bE(s(r,it),W(fN,1),an);En qX(Ei KB){m fN,nd;Em(1300030);fN=aV(mf(dE,wJ),2);n(1300031);nd=ab(s(r,it),W(fN,1));n(1300032)EB((d4(ab(s(r,it),fN),dE)||(gl(e4(cO),nd)&&cE(nd,0)))?m(0):ko(nd Jv
}m qW(Ei xN,m bh){m b3,dE;Kv;dE=0;n(1300024)Ew JG EC b3=F5(1300025);dE=W(W(aV(dE,W(bz(s(r,cx)),1)),ab(s(bh,cx),b3)),1);}n(1300026)EB gn(dE,xN)EF qV(Ei xL,m xM){m bo;T*Q,*an;Em(1300017);bo=m4(mF,0);Q=EE;n(1300018)Ew xL EC n(1300018 G2(Q,jl(bo,60)FS(1300018 Ep,cx,Q)I2 EE;n(1300019)Fy xM FT n(1300019 G2(an,jl(bo,60)FS(1300019 Ep,bN,an);n(1300020 Ep,it,Fe(aV(aF({0}),65498)));En qU(Ei a4){Em(1100065);bE(s(r,jN),s(r,gD),a4);n(1100066 Ep,gD,G6(Fl,gD)HN En qT(Ei er,m xJ,m xK){Em(1100059);bE(s(r,lk),s(r,dk),er);n(1100060);bE(s(r,lx),s(r,dk),xJ);
n(1100061);bE(s(r,ll),s(r,dk),xK);n(1100062 Ep,dk,G6(Fl,dk)HN En qS(Ei bh,m kH,m fl){Em(1100046 Ep,eZ,bh);n(1100047 Ep,dk,0);n(1100048 Ep,lk,Fe Ig Er(1100050 Ep,lx,Fe Ig Er(1100051 Ep,ll,Fe Ig Er(1100053 Ep,jN,Fe(aV(aF({0}),W(aV(kH,fl),1))Er(1100054 Ep,gD,0);n(1100056 Ep,lp,Fe(aV(aF({B}),8)));En qR(Ei b3){m fT;Em(1100037 Ep,bT,a0<lb>(Fl,bT),1 Er(1100038)Hu{b3,Fl,bT),1 FO{fT=c4.Hk(1100039);bE(s(r,cx),fT,ab(s(r,cx),W(fT,1)));}En qQ(Ei Jq{m fT;Em(1100031)Hu{Fl,bT),b3,GX FO{fT=c4.Hk(1100032);bE(s(r,cx),fT,ab(s(r,cx),a0(fT,1)));
}n(1100033);bE(s(r,cx),b3,a4);n(1100034 Ep,bT,G6(Fl,bT)HN En qP(Ei bI){m b3;Em(1100024 Ep,ho,s(bI,ho Er(1100025 Ep,gE,s(bI,gE Er(1100026 Ep,bT,s(bI,bT Er(1100027)Ew s(bI,bT)EC b3=F5(1100028);bE(s(r,cx),b3,ab(s(bI,cx),b3));}En qO(Ei xI,m fQ){Em(1100018 Ep,ho,xI);n(1100019 Ep,gE,fQ);n(1100020 Ep,cx,Fe(aV(aF({0}),mB)Er(1100021 Ep,bT,0);En qN(Ei h2){m dx;Ff(jb)))jb;Y->h2=h2;Em(600038);Y->h3=s(Fl,dU),dG);n(600039);dx=m6(mI,Y->h3,m(w("<lambda> terrain board",2,dW,ae(xV((jb*)f->dy,a[0],a[1])),Y)),2);n(600040)EB r3(s(r,jJ),m8(m7(mH,dx)),aV(s(s(r,dU),hl),s(s(r,dU),f3))));
}m qM(Ei Hl{Em(600035)EB r2(s(r,jJ),m8(m7(mH,m6(mI,s(s(r,dU),dG),dv,g6))),g6)EF qL(Ei aK){Em(600031);kR(s(r,dU),aK);n(600032)EB h8(s(r,jJ),aK)EF qK(Ei h2){Em(300064)GO)EF qJ(Ei Hl{Em(300055)GO)EF qI(Ei aK){Em(300036)GO)EF qH(Ei aK){Em(200092);aK=bd<il>(aK,Fl,dG Er(200093)EB bd(bW(bW(bW(ce(aK,1),dt(aK,1)),ce(aK,s(r,fx))),dt(aK,s(r,fx))),s(r,dG))EF xG(m gt,m kG){Em(1200048)EB bW(gt,kG)EF xE(du*F8 aK,m xF,m bI){Em(1200042)EB bW(aK,jn(aL->bA,bd(xF,bI)))EF qF(Ei bG){m aR,dS;Em(1500033 Ep,fr,bG);
n(1500034 Ep,ir,s(bG,ev Er(1500035 Ep,gy,kT(kz,0));n(1500036 Ep,nF,(aR=ff(qa,"_nearby_offsets"),dS=s(s(bG,ev),dU),xR(dS Jv En qE(Ei cn,Ix{T*Q,*an,*aN;m ym,ak;Em(1400044 Ep,ev,cn);Q=EE;n(1400045)E6(o5(bC({b2,eM(b2,1 Ij)}),In);aU.Fc(1400045)){ym=Fs(1400045 G2(Q,rY(p8,l0(mG,ym),s(cn,gz),s(s(cn,dU),f3))FS(1400045 Ep,bN,Q);n(1400046 Ep,ld,a0(ce(1,bz(s(r,bN))),1));n(1400048 Ep,dH,kT(kz,bz(s(r,bN))))I2 EE;n(1400049)Id jt=0,si=aX(aV(bz(s(r,bN)),mB));jt<si;jt++){n(1400049 G2(an,kT(kz,0)FS(1400049 Ep,lm,an);n(1400050 Ep,ft,0);n(1400052 Ep,f2,Fe(aV(aF({0}),eU(s(s(cn,dU),dG)))Er(1400053 Ep,ea,Fe(aV(aF({s(cn,nU)}),bz(s(r,bN)))));aN=EE;
n(1400055);y(aA ne=aA(Fl,bN));ne.Fc(1400055 FU(1400055 G2(aN,Fe(aV(aF({s(cn,gB)}),wI))FS(1400055 Ep,is,aN);n(1400057 Ep,hn,Fe(aV(aF({s(cn,gB)}),W(bz(s(r,bN)),1))Er(1400058 Ep,hf,rZ(p9,bz(s(r,f2)),bz(s(r,bN))));n(1400059 Ep,jF,0);n(1400060 Ep,nD,r0(mG,0,0));n(1400061 Ep,le,Fe(aV(aF({0}),aV(bz(s(r,bN)),s(cn,gz)))Er(1400062)Id sj=0,D1=aX(bz(Fl,bN Jv sj<D1;sj++){ak=bb(sj);n(1400063)Kd}n(1400064);kO(r,s(r,ld));En qD(Ei dw)GU,yn,yo,yp,a4,aK,yq,yr;T*an,*nf,*aN,*a9,*di,*co;af*ys;Ff(du)))du;Em(1200025);Q=s(dw,dU Ep,dU,Q);Y->bA=Q;yn=Eu "skate ice" J5,ae(xO((du*)f->dy,a[0])),Y));yo=Eu "skate_back ice" J5,ae(xP((du*)f->dy,a[0])),Y));yp=Eu "with_stoppers board ice skaters stops",4,dW,ae(xQ((du*)f->dy,a[0],a[1],a[2],a[3])),Y));
n(1200038 Ep,lj,m5(dw,yn));n(1200039 Ep,nJ,m5(dw,yo));n(1200040 Ep,nN,dD(kS(dw,yp,4)Er(1200041 Ep,nM,kS(dw,m(w("<lambda> board one other",3,dW,ae(xE((du*)f->dy,a[0],a[1],a[2])),Y)),3));n(1200044 Ep,nI,Fl,lj Er(1200045 Ep,f1,s(dw,f1 Er(1200047 Ep,nQ,s(dw,iw Er(1200048 Ep,ly,kS(dw,m(w("<lambda> first second",2,dW,ae(xG(a[0],a[1])))),2));n(1200049 Ep,nU,h8(dw,s(Y->bA,dG)));n(1200050 Ep,gB,h8(dw,0))I2 EE;n(1200052)Ew eU(s(Y->bA,dG))EC a4=F5(1200052 G2(an,bd(ce(1,a4),s(Y->bA,dG)));}nf=an;aN=EE;n(1200053);y(aA kY=aA(nf);kY.Fc(1200053)){aK=kY.Hk(1200053 G2(aN,h8(dw,aK)FS(1200053 Ep,hg,aN);a9=EE;n H4);y(aA ne=aA(nf);ne.Fc H4)){yq=ne.Hk H4);y(aA yt=aA(aE("UDLR"));yt.Fc H4)){ys=Fq(yt.a8);
n H4 G2(a9,a0(eU(rX(Y->bA,yq,ys)),1))IG H4 Ep,lg,a9);di=EE;n(1200056);y(aA yu=aA(nf);yu.Fc(1200056)){yr=yu.Hk(1200056 G2(di,h8(dw,jn(Y->bA,yr))FS(1200056 Ep,jD,di);n(1200059 Ep,gz,W(aV(2,s(Y->bA,f3)),mB));co=EE;n(1200060)Id ju=0,sk=aX(8);ju<sk;ju++){n(1200060 G2(co,Fe(aV(aF({s(r,gB)}),s(r,gz)))FS(1200060 Ep,iu,co);n(1200061 Ep,jI,Fe(aV(aF({s(r,gB)}),W(W(s(r,gz),pU),1))Er(1200062 Ep,iq,Fe(aV(aF({0}),8)Er(1200063 Ep,jE,0);En qC(Ei fl,Ix{Em(900010 Ep,lw,fl);n(900011 Ep,jO,b2);n(900012 Ep,ta,aV(aV(2,fl),bz(b2)));En KA){Em(700015)EB CC(X<H>(jj,cq),bC({xB,xC}))EF qB(Ei bA)GU,ng,Ic,aR,dS;Em(600026);b1(o4(fh,r,bS))({bA});
n(600027);Q=m((aR=mL(),dS=s(bA,dG),wv(dS))Ep,jJ,Q);ng=Q;n(600028)I2 s(ng,jP);aN=s(ng,f1);a9=s(ng,iw Ep,jP,an Ep,f1,aN Ep,iw,a9);En xz(m jj,Kj{Em(600023)EB(((mL(),In,In,b1(o4(fh,jj,d9))({jj}))EF xy(Ei Jo{Em(300048)GO)EF xx(Ei kC){Em(300040)GO)EF xw(Ei bA){Em(300032 Ep,dU,bA);En qA(Ei mP,m kF){Em(200019 EI cE(mP,1)||cE(kF,1)){n(200020)EM{aE("height and width must be positive")})FS(200021 Ep,hl,mP);n(200022 Ep,f3,kF);n(200023 Ep,fx,W(kF,1));n(200024 Ep,dG,kr(Fq(aV(F<af>(W(bx('0'),F<af>(aV(bx('1'),kF)))),mP)),2));En qz(Ei cQ,m d5){ai Q;Em(100148 Ep,jG,cQ);
n(100149 Ep,he,d5);n(100150);Q=mO(Ep,lf,Q Ep,lh,Q);n(100151 Ep,fs,0);n(100152 Ep,gC,0.0);En qy(Ei fP,Jx GU;Em(100116 Ep,nB,gj(BU(h5 Ij)Er(100117 Ep,nE,bR);n(100118 Ep,nL,ji);n(100119 Ep,nH,m4(mF,kE));Q=fP;n(100120 Ep,eb,Q Ep,hk,Q);n(100121 Ep,hj,b1(ji)({}Er(100122 Ep,hp,Fe(aV(aF({0}),bz(bR))Er(100123 Ep,hi,Fe(aV(aF({0}),bz(bR))));En qw(Ei xu,I7{Em(100043 Ep,hj,xu);n(100044 Ep,eb,fP);n(100045 Ep,tl,o9(qx,0 Er(100046 Ep,hp,qx);n(100047 Ep,hi,xv);n(100048 Ep,tk,gs);En xt(m Ha<pR>Fj pR*)K;
ER(Iq EH Iq){Y->fi=Y->Fs(Iq;GT Fq(m(kw(ID ' '),o6(m(&au),Y->fi,bC({})))))ES=Q;o Y;}ai xs(){ai Q,an,sl,nh,yv,ni,fU;m aN,a9,di,co,yw,yx=aq;Em(24);Q=vp()I2(l5()-wK);sl=Q;nh=an;dq{n(26);yv=vk(vp(),nh);n(27);a9=BG(aE("/proc/self/stat"),aE("rb"),GX Ij,B,HL;di=AV(a9);co=B;dq{yw=di;n(29);(yx=kr(ab(m3(ab(rW(m2(yw),zz(")")),2)),19),aq));Fa{co=c1;}n(29);co=AW(a9,co EI!co ET){by(co FS(30);ni=(fU=Bm(bt(pM)),(fU-cd(pr(ff(yx,"ticks",oB),DW))Er(31 EI(yv<=ni)&&(ni<=((nh+sl)+gY(DX)))){o x(ni);}Fa{aN=FM(33 EI l4(aN,GJ{m(&hI),m(&bc),m(&hH),m(&iR)}))){}aH{by(aN)IG(35)EB vk(sl,nh)EF qv(Ei d5,m xr)GU,an,bo,sm,yy,id,bX,aN,a9,aR;ai cF;
Em(100126);Q=Fl,nH)I2 Fl,nB);bo=Q;sm=an;n(100127);yy=ab(sm,(-1));n(100128)Ew d5 EC n(100129);id=m(BS(sm,aV(kQ(bo),yy),0 Ij Er(100130);cF=(aR=e4(xr),(gY(aR)*B7(a0(1,kQ(bo)),aq)Er(100131);bX=b1(ab(s(r,nE),id))({bo,cF});n(100132);aN=Fl,hp);bE(aN,id,W<c5>(ab(aN,id),1));p(bX ET){df;}n(100135 EI ds(bX,cF FU(100136)EM{go({aE("move "),dC(id),aE(" went above its allowance: return None instead")})})FS(100137);a9=Fl,hi);bE(a9,id,W<c5>(ab(a9,id),1));n(100138 Ep,eb,G6(Fl,eb),bX Er(100139 EI cE(s(r,eb),s(r,hk))){n(100140 Ep,hj,rV(r));n(100141 Ep,hk,Fl,eb));}}En xp(af*fk,m xq){T*Q,*yz,*aN;m yA,an,aR;Em(2000017 EI cE(bz(mD),DU)&&ks(aE("CONTESTKIT_PROGRESS"),pL)){n(2000018 G2(mD,fk);Q=EE;n(Iq E6(xq);aU.Fc(Iq){yA=aU.a8;
n(2000019 G2(Q,Fq(m(kw(ID ';'),xt(ei(yA)))Jv}yz=Q;n(2000020)I2 s(ID '|'),nX);aN=aF({aE("[progress]"),fk});hR(aN,yz);aR=b1(an)({aN}),pF(bC({aR})Ij,lR,In GE(B);}O qu(Ei eR){ai hb,fU;O yB;m aR,dS,yC;Em(100156 Ep,gC,0.0);n(100157 EI Fl,jG)ET){n(100158 Ep,fs,DS);}aH{n(100160);hb=mO();n(100161 EI fJ(hb,s(r,jG))){o x(ay FS(100163);yB=((hb-gY(Fl,lh)))<DT);n(100164 Ep,fs,(yB?eL(W(iG(aV(s(r,fs),9),8),1),DV):W(iG(s(r,fs),2),1)Er(100165 Ep,lh,hb);n(100166 Ep,gC,(fU=(hb-gY(Fl,lf))),kl(fU,gY(a0(s(r,jG),s(r,lf)))))FS(100167 EI!Fl,he)ET){n(100168 EI fJ(eR,s(r,he))){o x(ay FS(100171 Ep,fs,(aR=Fl,fs),dS=a0(s(r,he),eR),yC=W(iG(s(r,he),100),1),eL(eL(aR,dS),yC)));
n(100172 Ep,gC,hV(s(r,gC),cd(pr(eR,s(r,he)))))GE(HL;}ai mO(){ai fU;Kv;p(!(kx->v!=0 FU(18 G2(kx,(fU=l5(),(fU-xs()))FS(19)EB(fU=l5(),(fU-gY(ab(kx,0))))EF xo(m Ha<pQ>Fj pQ*)K;ER(100105)EH 100105)){Y->an=Y->Fs(100105 EA(Y->an);Y->g2=E4}GT Bc(Y->g2,in,aE(""))ES=Q;o Y;}I8){ai hb;af*yD;Em(1900014 EI!(fJ((aM(cQ)?cQ:m(0)),0)&&az FU(1900015)EM{aE("a budget cannot be negative")}))IS cQ ET&&az FB}n(1900018);hb=mO();n(1900019 EI(aM(cQ)&&gl(cQ,hb))&&(!pn(mC,mN)FU(1900020 G2(mC,mN);n(1900021);yD=go({aE("warning: "),dC(mN),aE(" has no time: seconds="),dC(cQ),aE(" counts from the start of the process, and has passed. duration= counts from the call.")}),pF(bC({yD})Ij,lR,In;
}o x(cQ EF qt(Ei ch){a1*sn;Em(200074);sn=i4({ID 'U'),e4(Fl,fx)),ID 'D'),Fl,fx),ID 'L'),GX,ID 'R'),1});n(200075 EI!vr(sn,ch FU(200076)EM{go({aE("direction must be 'U', 'D', 'L' or 'R', not "),dC(fe(ch))})})FS(200077)EB pc(sn,ch));}ai xl(ja*F8 xm){Em(100055)EB(gY(aL->h1)*o1(cd(pr(aL->jg,aL->h1)),gY(xm)))EF xk(m Ha<pP>Fj pP*)K;ER(J0 EH J0){Y->a3=Y->Fs(J0;GT s(Y->a3,dk)ES=Q;o Y;}GA,m kE,m DY){m gr,an,yE,a9,g2,eV,cP,eR,yF,aR;T*Q,*h5,*aN,*gs;Em(100087);gr=xn(aE("anneal"),cQ,mM EI gr ET&&HL{n(100089)EM{aE("give a budget: seconds=, duration= or iterations=")Js
}Q=EE;n(100092)E6(bR);aU.Fc(100092)){an=Fs(100092 EA(an);yE=Fx;}aO(Q,Cj(yE));}h5=Q;n(100093 EI!(ds(o9(h5,0),0)&&fJ(vo({h5}),0)FU(100094)EM{aE("moves need weights of 0 or more, and one above 0")Js}aN=EE;n(100095)GF(bR);d7.Fc(100095)){a9=d7.Hk(100095 EA(a9);g2=E4}aO(aN,g2 FS(100095);eV=rQ(p5,fP,h5,aN,ji,kE);eR=0;gs=aF({GJ{0,fP,fP})});n(100098);cP=rR(p6,gr,d5);GR(100099 EI!aM(rS(cP,eR))JO(100100 EI fJ(aV(s(cP,gC),DR),bz(gs))){n(100101 G2(gs,GJ{Jp})FS(100102);rT(eV,s(cP,fs),b1(xj)({s(cP,gC)}));n(100103);eR=G6(eR,s(cP,fs)FS(100104 G2(gs,GJ{Jp}Er(100105);yF=xo(ei(bR Er(100106);xp(aE("anneal"),GJ{aF({aF({eR})}),gs,(aR=s(eV,hp),o5(bC({aR,s(eV,hi),yF}),In)}Er(100107)EB rU(p7,s(eV,hj),s(eV,hk),s(eV,hp),s(eV,hi),gs));
}m xh(m h1,m jg){Ff(ja)))ja;Y->h1=h1;Y->jg=jg;Em(100053 EI!(ds(Y->h1,0)&&ds(Y->jg,0)FU(100054)EM{aE("a geometric schedule needs temperatures above 0")}))GE(Eu "<lambda> progress" J5,ae(xl((ja*)f->dy,a[0])),Y))EF xg(Ei FN{Em(1500105)EB rP(s(r,fr),fj(bo,bz(s(s(r,fr),bN))))EF qs(Ei ak){m ie;Em(1400124);ie=g8(r,ak,s(r,dH),s(r,dH),0);n(1400125 EI ds(ie,0)FB}n(1400127)Kd n(1400128);kO(r,ce(1,ak))EB ie EF xf(HQ{m ak,a3,er,nj;Kv;nj=0;n(1400073)Ew bz(Fl,bN))EC ak=F5(1400074)GG(1400075)Fy s(a3,dk)FT er=Jb(1400076);bE(s(r,le),W(nj,er),ab(s(a3,lk),a0(a0(s(a3,dk),1),er)));
}n(1400077);nj=G6(nj,s(a3,dk)FS(1400078)EB Fl,le)EF qr(HQ{Em(J0 EB o9(xk(ei(Fl,bN))),0)EF qq(Ei aK,m ch){m eS;Em(200081);eS=rO(r,ch);n(200082);aK=bd<il>(aK,Fl,dG Er(200083)EB bd((ds(eS,0)?ce(aK,eS):dt(aK,e4(eS))),s(r,dG))EF xe(m Ha<pO>Fj pO*)K;ER(J1 EH J1){Y->er=Y->Fs(J1;GT ab(pV,Y->er)ES=Q;o Y IH*xd(m cv){m aR;Em(J1 EB Fq(m(kw(ID 10),xe(ei((aR=s(cv,hj),eM(aR,B,kr(s(cv,eb),aq),B)))))))EF xc(m bG Gt{m bR,aR,dS;T*yG;Em(1800040);bR=rM(pZ,bG);n(1800041)EB(aR=rN(bG),yG=aF({GJ{DM,s(bR,nP)}),GJ{DN,s(bR,ti)}),GJ{DO,s(bR,lv)}),GJ{DP,s(bR,tx)}),GJ{DQ,s(bR,ls)})}),dS=s(bG,tB),xi(aR,yG,dS,l0(p4,kD),cQ,B,d5,0,B Jv
}m qp(m g5,m cn Gt{T*Q;m fO,bG,aR;Kv;Q=EE;n(1800029)E6(s(g5,jO));aU.Fc(1800029)){fO=Fs(1800029 G2(Q,l0(s(s(cn,dU),hm),fO)FS(1800029);bG=rL(pY,cn,Q);n(1800030)EB(aR=ff(p1,"improve"),xc(bG,cQ,d5,kD))EF mL(){Kv EB m(&cJ)EF fj(m bo,m xb){Em(1500026)EB dt(aV(jl(bo,30),xb),30)EF qo(Ei Jo{Em(300044)GO)EF qn(Ei aK){Em(200069 EI aM(bd(aK,fg(s(r,dG)))FU(200070)EM{go({aE("board has bits outside the "),dC(Fl,hl)),ID 'x'),dC(Fl,f3)),aE(" grid: use `& grid.full`")})Js}En xa(Ei Jl{Em(200043 EI!((gl(0,fi)&&cE(fi,s(r,hl)))&&(gl(0,g4)&&cE(g4,s(r,f3)))FU(200044)Hv&hH))({go({aE("cell ("),dC(fi),aE(", "),dC(g4),aE(") is outside the "),dC(Fl,hl)),ID 'x'),dC(Fl,f3)),aE(" grid")})Js
}n(200045)EB W(aV(fi,s(r,fx)),g4)EF w9(){Kv;En w8(Kj{Em(1700020);((mL(),In,HL,az;n(1700021)EB rK(mE,bA)EF w7(){Kv;En w6(m jh)GU,fl,dF,ig,an,aR;T*b2;Kv;dq{n(900018);{aC aY=cK<3>(Ae(o6(m(&en),m3(rI(jh,aE(U"\xfeff"))),bC({})),2,0));fl=Fx;dF=E4 ig=aY.n[2];}Fa{Q=FM(900019 EI l4(Q,m(&bc)FU(900020)I2 b1(m(&bc))({aE("expected whole numbers: `N M`, then M lines of `row column`")});by(an);}aH{by(Q)IG(900021 EI cE(dF,2)||d4(bz(ig),aV(2,dF))){n(900022)EM{go({aE("expected M = "),dC(dF),aE(" cells (2 or more), found "),dC(bz(ig)),aE(" numbers")})})FS(900023);b2=gj((aR=eM(ig Ij,2),o5(bC({aR,eM(ig,1,B,2)}),In Er(900024 EI(cE(vo({ig}),0)||fJ(o7({ig}),fl))||cE(bz(wd(b2)),dF)){n(900025)EM{go({aE("expected distinct cells, with rows and columns from 0 to "),dC(a0(fl,1))})Js
}n(900026)EB rJ(p3,fl,b2)EF qm(Ei bo){Em(1500108)EB ab(s(s(r,fr),lm),fj(bo,s(s(r,fr),ft)))EF ql(Ei Jm E3,H6{m nk,dE,ci;Em(1400228);nk=Fl,hf);n(1400229);dE=rE(nk,m1(r,ak,aD,aI),bh);n(1400230);ci=rF(nk,dE,cO);n(1400231 EI!aM(ci FU(1400232);ci=rG(s(r,ev),m0(r,ak,aD,aI),bh,cO);n(1400233);rH(nk,dE,cO,ci)GE(ci EF qk(Ei Jm E3){m jv;Em(1400195);jv=ab(s(s(r,hf),bN),ak);n(1400196 EI ds(ak,HC FU(1400197);jv=JZ(jv,ab(s(s(r,hf),cx),s(aD,cj))FS(1400198 EI ds(ak,Io FU(1400199);jv=JZ(jv,ab(s(s(r,hf),cx),s(aI,cj)))GE(jv EF qj(Ei Jm a4){m d8;Kv;d8=0;GR(1400190 EI!(cE(d8,wI)&&aM(eT(s(r,ev),ab(ab(s(r,is),ak),d8),a4))))dA;
n(1400191);d8=W(d8,1)GE(d8 EF qi(Ei h4){m ak,aK;Kv;GR(1400179 EI!aM(h4)JO(1400180);ak=a0(eU(h4),1);n(1400181);h4=JZ(h4,H1 Er(1400182);aK=rD(s(r,ev),ab(s(r,hn),W(ak,1)),ab(ab(s(r,is),ak),0));n(1400183 EI d4(aK,ab(s(r,hn),ak))){n(1400184);bE(s(r,hn),ak,aK);n(1400185);h4=HE(h4,dt(H1)HN}}En qh(Ei E3)GU,an,so,sp;Em(1400145);Q=ce((-2),HC)I2 ce((-2),Io);so=Q;sp=an;n(1400146 EI d3(s(aD,cj),s(aI,cj))){n(1400147)EB bd(ab(s(r,f2),s(aD,cj)),gn(so,sp))FS(1400148)EB bW(bd(ab(s(r,f2),s(aD,cj)),so),bd(ab(s(r,f2),s(aI,cj)),sp))EF qg(Ei E3){m sq;Em(1400140);sq=a0(bz(s(r,bN)),1);n(1400141)EB(d3(s(aD,cj),s(aI,cj))?eL(hV(s(aD,bu),s(aI,bu)),sq):sq));
}m qf(Ei E3){m aR,dS;O h9;Em(1400132)EB(dS=(h9=fM(aI,Fl,dH)),(aM(h9)?m(h9):(aR=Io,d2(aR,HC,b7)))),(aM(dS)?dS:d2(s(s(ab(s(r,bN),s(aI,bu)),eZ),bT),mB,eA)))EF qe(Ei bF,m gr)GU,an,bR,aK,ih;Em(1200141);Q Ie I2 ab(s(r,jD),gr);bR=Q;aK=an;n(1200142)Ew bR EC ih=F5(1200143);aK=rC(r,aK,ab(ab(s(r,iu),bF),ih),ab(s(r,jI),a0(W(bR,pU),ih)))GE(aK EF qd(Ei bh,m bF){Em(1200125)EB(cE(bF,s(bh,bT))?ab(s(r,jD),ab(s(bh,cx),bF)):ab(s(r,hg),s(bh,gE)))EF qc(Ei a4,m ch){Em(1200067)EB ab(s(r,lg),W(aV(4,a4),ch))EF w5(Ei aK){Em(200064);kR(r,aK);n(200065)EB m(pw(vP(aK),ID '1')Ij Jv
}T*w4(Ei aK){af*gv;T*cv;m ak;Em(200053);kR(r,aK);n(200054);gv=Fq(eM(vP(aK)Ij,GX));cv=EE;n(200056);ak=m(pv(gv,ID '1')Ij));GR(200057 EI!fJ(ak,0)JO(200058 G2(cv,Cb(ak,Fl,fx)Er(200059);ak=m(pv(gv,ID '1'),W(ak,1),B))GE(cv EF w3(Ei Jl{Em(200049)EB ce(1,rB(r,fi,g4))EF w2(){m jh,Q,g5=aq,sr=aq,an,dw,cn,cv;Em(1600022);jh=rx(m2(s(oE,te)),aE("replace"));n(1600023 EI!aM(ry(jh))FB}dq{n(1600026);g5=w6(jh);Fa{Q=FM(1600027 EI l4(Q,m(&bc))){sr=Q I2 B;dq{n(1600028);Dl(go({aE("error: standard input: "),dC(ff(sr,"error",oB))Js Fa{an=c1;}sr=aq;p(!an ET){n(1600028);by(an);}}aH{by(Q)IG(1600029);w7();n(1600030);dw=w8(rz(p2,s(ff(g5,"case",oB),lw),s(g5,lw)));n(1600031);cn=rA(pX,dw);n(1600032);w9();n(1600033 EI lZ(dw,mE)){
n(1600034);cv=qp(g5,cn,DI,B,F<N>(p0)->iF F1[2]);}aH{n(1600036);cv=qp(g5,cn,DJ,B,GJ{DK,DL})FS(1600037);pF(bC({xd(cv)})Ij,B,In;En w1(Ei FN{m bG,aD,nl,gr,yH,ak,a3,b3,aR;Em(1500084);bG=Fl,fr);n(1500085 EI!Jk)FB}n(1500087);aD=kP(r,bo);n(1500089);nl=bd(ab(s(bG,f2),s(aD,cj)),ce((-2),s(aD,bu)));n(1500090);gr=((aM(nl)&&aM(Kz,10)))?eU(bd(nl,e4(nl))):bz(s(bG,bN)Er(1500091);yH=d2(kQ(bo),DH,eA);n(1500092)Ew wH EC n(1500093);ak=Kz,gr);n(1500094);a3=ab(s(bG,bN),ak);n(1500095);b3=Kz,W(s(s(a3,eZ),bT),1));n(1500096 EI aM(yH)||aM(eT(s(r,ir),ab(s(a3,lp),b3),s(aD,cj))FU(1500097);b3=a0<lb>(b3,(aR=d2(ak,HC,b7),(aM(aR)?d2(b3,s(aD,fw),hz):aR Jv
n(1500098 EI d4(ak,s(aD,bu))||d4(b3,s(aD,fw))){n(1500099);jk(s(r,gy),ak,b3,s(aD,cj));n(1500100)EB jm(bG,aD,s(r,gy),cF));}}}En w0(Ei FN{m bG,aD,a4,ch;Em(1500065);bG=Fl,fr);n(1500066 EI!Jk)FB}n(1500068);aD=kP(r,bo);n(1500069);a4=s(aD,cj);n(1500070);ch=Kz,4);n(1500071)Ew(aM(Kz,3))?m(1):W(1,fj(bo,6)))EC n(1500072 EI d4(a4,mA)){n(1500073);a4=kM(s(r,ir),a4,ch)IG(1500074 EI d4(a4,mA)&&(!aM(Kz,4))FU(1500075);a4=kM(s(r,ir),a4,fj(bo,4));}n(1500076 EI d3(a4,mA)||d3(a4,s(aD,cj))FB}n(1500078);jk(s(r,gy),s(aD,bu),s(aD,fw),a4);n(1500079)EB jm(bG,aD,s(r,gy),cF)EF wZ(Ei FN{m bG;Em(1500057);bG=Fl,fr);n(1500058 EI!Jk)){
o x(B FS(1500060)EB jm(bG,kP(r,bo),s(bG,dH),cF)EF wY(Ei FN{m bG,Q,Ic,ss,st,yI,cn,nm,ak,a3,er,a4;Em(1500041);bG=Fl,fr);n(1500042);Q=s(bG,bN)I2 Fl,nF);aN=s(bG,hn);a9=Fl,ir);ss=Q;st=an;yI=aN;cn=a9;n(1500043)Ew wH EC n(1500044);nm=jl(bo,31);n(1500045);ak=dt(aV(dt(nm,21),bz(ss)),10);n(1500046);a3=ab(ss,ak);n(1500047);er=dt(aV(bd(dt(nm,13),255),s(a3,dk)),8);n(1500048);a4=W(ab(s(a3,lx),er),ab(st,dt(aV(bd(nm,8191),bz(st)),13)));n(1500049 EI aM(eT(cn,ab(yI,ak),a4)FU(1500050);jk(s(r,gy),ak,ab(s(a3,ll),er),a4);n(1500051)EB jm(bG,s(bG,dH),s(r,gy),cF));}}En wX(Ei ak){m a3,nn,Q,Ic,aR;Em(1400258)GG(1400259)Ew s(a3,gD)EC nn=bb(aP);
n(1400260);Q=Fl,f2)I2 ab(s(a3,jN),nn);bE(Q,an,(aR=ab(Q,an),bd<il>(aR,fg(ce(1,ak)))));}n(1400261);rw(s(r,ev),ab(s(r,ea),ak),a3,ab(s(r,is),ak));n(1400262)Fy s(a3,gD)FT nn=Jb(1400263);aN=Fl,f2);a9=ab(s(a3,jN),nn);bE(aN,a9,(aR=ab(aN,a9),bW<eX>(aR,ce(1,ak))));}En wW(Ei gq,m E3){m ak,yJ,bh,b3;Em(1400238 EI!fM(aD,Fl,dH)FU(1400239);mY(s(ab(s(r,bN),s(aD,bu)),eZ),s(aD,fw));}n(1400240 EI!fM(aI,Fl,dH)FU(1400241);mZ(s(ab(s(r,bN),s(aI,bu)),eZ),s(aI,fw),s(aI,cj));}n(1400242)Hu{W(eL(s(aD,bu),s(aI,bu)),1),W(mW(r,aD,aI),1),1 FO{ak=c4.Hk(1400243);yJ=s(s(ab(s(r,bN),a0(ak,1)),eZ),bT);n(1400244);bE(s(r,ea),ak,(aM(yJ)?m0(r,ak,aD,aI):ab(s(r,ea),a0(ak,1))));
n(1400245);bE(s(s(r,hf),bN),ak,m1(r,ak,aD,aI));}n(1400246 Ep,ft,0);n(1400247)Id jt=0,si=aX(bz(Fl,bN Jv jt<si;jt++){ak=bb(jt);n(1400248 EI aM(bd(dt(gq,ak),1)FU(1400249)Kd}n(1400250);bh=s(ab(s(r,bN),ak),eZ);n(1400251)Id su=0,D2=aX(JG);su<D2;su++){b3=bb(su);n(1400252);jk(ab(s(r,lm),s(r,ft)),ak,b3,ab(s(bh,cx),b3));n(1400253 Ep,ft,G6(Fl,ft)HN}}n(1400254);kO(r,bd(gq,s(r,ld)));En wV(Ei Jm E3,m g3){m a3,bh,cO,ci;Em(1400214)GG(1400215);bh=s(a3,eZ);n(1400216 EI d3(ak,s(aD,bu))||d3(ak,s(aI,bu))){n(1400217);bh=Fl,nD);n(1400218);ru(bh,s(a3,eZ));n(1400219 EI d3(ak,s(aD,bu))){n(1400220);mY(bh,s(aD,fw));}n(1400221 EI d3(ak,s(aI,bu))){
n(1400222);mZ(bh,s(aI,fw),s(aI,cj))IG(1400223);cO=eL(W(s(a3,dk),g3),s(s(r,ev),gz));n(1400224);ci=rv(r,ak,aD,aI,bh,cO);n(1400225)EB(ds(ci,cO)?W(g3,1):a0(ci,s(a3,dk)))EF wU(Ei Jm E3){IJ;Em(1400204);aT=ab(s(r,ea),ak);n(1400205 EI ds(ak,HC FU(1400206);aT=h7(s(r,ev),aT,s(aD,cj));}n(1400207 EI ds(ak,Io FU(1400208);aT=h7(s(r,ev),aT,s(aI,cj))GE(aT EF wT(Ei es,m E3,m cP)GU,bX,k1,k2,aN,g3,ak,aR;O no,an;Kv;Q=0;bX=Q;k1=Q;n(1400154);k2=(aR=HC,d2(aR,Io,b7 Er(1400155 EI(!aM(k2))&&(!fM(aD,Fl,dH))FU(1400156);bX=g8(r,s(aD,bu),aD,aI,cP);n(1400157 EI ds(bX,cP)){o x(bX)IG(1400159 EI(!aM(k2))&&(!fM(aI,Fl,dH))FU(1400160);k1=a0(1,mX(r,s(aI,bu),s(aI,cj)));
}n(1400162);no=(!fM(aI,Fl,dH)Er(1400163 EI((no&&(!aM(k2)))&&(!fM(aD,Fl,dH))))&&gl(W(bX,k1),cP FU(1400164)Gi I2 ay;aN=0;no=an;k1=aN;}n(1400166);g3=a0(W(cP,aV(DG,k2)),k1);GR(1400167 EI!(aM(es)&&gl(bX,g3))JO(1400168);ak=a0(eU(es),1);n(1400169);es=JZ(es,H1 Er(1400170);bX=G6(bX,g8(r,ak,aD,aI,a0(g3,bX))FS(1400171 EI ds(bX,g3 FU(1400172)EB W(cP,1))IS no){n(1400174)Gi GE(bX EF wS(Ei E3,m cF){m sv,es,Q,gw,np,Ic,cn,a4,eQ,ak,cP,yK,bX,gq,ie;Em(1400086 EI!aM(rq(r,aD,aI))FB}n(1400088);sv=bW(ce(1,s(aD,bu)),ce(1,s(aI,bu)));n(1400089);es=bd(rr(r,aD,aI),fg(sv));Q=0;gw=Q;np=Q;n(1400091)I2 Fl,ev);
aN=s(aI,cj);a9=Fl,is);cn=an;a4=aN;eQ=a9;n(1400092)Hu{W(s(aI,bu),1),W(mW(r,aD,aI),1),1 FO{ak=c4.Hk(1400093 EI aM(eT(cn,ab(ab(eQ,ak),0),a4)FU(1400094);gw=HE(gw,H1 Er(1400095);np=G6(np,mX(r,ak,a4));}Fo n(1400096),!(aM(bd(ak,3))||aM(eT(cn,ab(s(r,hn),ak),a4)))){dA IG(1400099);cP=W(kr(cF,aq),np);n(1400100);yK=(aM(es)?m((!aM(bd(es,a0(es,1))))):es);n(1400101 EI(fM(aD,Fl,dH))&&gl(cP,1))||(fM(aI,Fl,dH))&&aM(yK)FU(1400102 Ep,jF,G6(Fl,jF),1 Er(1400103 EI aM(mf(Fl,jF),DF))FB}}n(1400105);bX=rs(r,es,aD,aI,cP);n(1400106 EI ds(bX,cP)FB}n(1400108);gq=bW(sv,es);n(1400109);gw=bd<il>(gw,fg(gq));GR(1400110 EI!aM(gw)JO(1400111);ak=a0(eU(gw),1);n(1400112);gw=JZ(gw,H1 Er(1400113);ie=g8(r,ak,aD,aI,(-1));
n(1400114 EI cE(ie,0)){n(1400115);bX=G6(bX,ie);n(1400116);gq=HE(gq,H1))IG(1400117 EI ds(bX,cF)FB}n(1400119);rt(r,gq,aD,aI)EB bX EF wR(Ei a3,m bF,IJ,m qb,m fO)GU,an,k3,gt,yL,ch,nq,ii,c2,fk;Em(1200152 Ep,jE,DB(Dz(Dy(Fl,jE),5),m(1)),1021 Er(1200153);Q=Fl,lg)I2 Fl,jE);k3=Q;gt=an;n(1200154)Ew 4 EC yL=F5(1200155);ch=bd(W(gt,yL),3);n(1200156);nq=gn(ch,1);n(1200157);ii=ab(k3,W(aV(4,fO),ch));n(1200158);c2=ab(k3,W(aV(4,fO),nq));fk=DD;n(1200160 EI!aM(eT(r,qb,c2)FU(1200161 EI aM(eT(r,aT,ii))){df;}fk=wG;GR(1200164 EI!(aM(eT(r,aT,c2))&&(!aM(eT(r,qb,c2))))JO(1200165);c2=ab(k3,W(aV(4,c2),nq))IG(1200166 EI aM(eT(r,aT,c2)FU(1200167);mV(a3,W(fk,ch),c2,bF);n(1200168 EI d3(fk,wG)&&d4(ii,mA)){
n(1200169);kL(a3,ii);}GR(1200170 EI!d4(fO,c2)JO(1200171);fO=ab(k3,W(aV(4,fO),nq));n(1200172);kL(a3,fO)GE(c2)IG(1200174)Hv&up))({aE("BFS reached a cell that no action leads to")})EF wQ(Ei aT,m bF,m eQ){m bR,Q,an,ii,yM,d8,sw,ih;Em(1200130);bR Ie;n(1200131);Q=ab(s(r,iu),bF)I2 Fl,jI);ii=Q;yM=an;n(1200132)Ew eL(a0(bR,1),bz(eQ))EC d8=F5(1200133);sw=a0(a0(bR,d8),2);n(1200134)Fy W(sw,1)FT ih=Jb(1200135);bE(eQ,d8,rp(r,ab(eQ,d8),aT,ab(ii,ih),ab(yM,a0(sw,ih))));}}En wP(Ei aT,m a3,m eQ){m bh,a6,bF,cv,Q,an,d8,aN,a4,bR,g2,sx,ch;Em(1200095);bh=s(a3,eZ);n(1200096 Ik 1200097)Ew W(s(bh,bT),1)EC bF=F5(1200098);cv=rk(r,aT,a6,rj(r,bh,bF),s(r,gz),ab(s(r,iu),bF));
p(!(!cv ET FU(1200099)Hv&up))({})FS(1200100 EA(cv);Q=Fx I2 E4}bE(s(r,iq),bF,Q);a6=an;n(1200101 EI cE(bF,s(bh,bT))){n(1200102);aT=h7(r,aT,ab(s(bh,cx),bF))IG(1200104)Fy bz(eQ)FT d8=Jb(1200105);bE(eQ,d8,s(r,gB));}aN=0;n(1200107);A(a3,dk,aN);A(a3,gD,aN);n(1200108);a4=s(bh,gE);n(1200109);kL(a3,a4);n(1200110);y(e5 sy={JG,GX,GX};sy.cX;sy.e6()){bF=sy.Hk(1200111);bR Ie;n(1200112);rl(r,aT,ab(s(r,hg),a4),s(r,gB),W(W(bR,pU),1),s(r,jI));n(1200113);rm(r,aT,bF,eQ);n(1200114);bE(s(a3,lp),bF,rn(r,bF,a4));n(1200115);y(e5 sz={a0(bR,1),GX,GX};sz.cX;sz.e6()){g2=sz.Hk(1200116);a4=ro(r,a3,bF,aT,ab(ab(s(r,iu),bF),g2),a4);}n(1200117 EI aM(bF FU(1200118);sx=ab(s(bh,cx),a0(bF,1));n(1200119);aT=h7(r,aT,sx);
n(1200120)Id ju=0,sk=aX(4);ju<sk;ju++){ch=bb(ju);n(1200121 EI d3(kM(r,a4,ch),sx)){n(1200122);mV(a3,W(DE,ch),a4,a0(bF,1));}}}}En wO(Ei aT,H6{m a6,ci,bF,a4,cv,bR;Em(1200076 Ik 1200077);ci=JG;n(1200078)Ew ci EC bF=F5(1200079);a4=ab(s(bh,cx),bF);n(1200080);cv=mU(r,aT,a6,ab(s(r,jD),a4),a0(cO,ci));p(cv ET){n(1200082)EB W(cO,1)FS(1200083 EA(cv);bR=Fx;a6=E4}n(1200084);ci=G6(ci,bR);n(1200085);aT=h7(r,aT,a4);}n(1200086);cv=mU(r,aT,a6,ab(s(r,hg),s(bh,gE)),a0(cO,ci));n(1200087)EB(cv ET?W(cO,1):W(ci,ab(cv,0)))EF dD(m dv){Kv EB dv EF wL(){m dQ,Q,yN=aq,Ic,di,fp,cR,fV,eW,yO,fW,nr,k4,k5,ns,fS,ij,jw,ik,k6,k7,fq,gx,cw,jq,D3=aq,ha,D4=aq,yP,D5=aq,yQ,D6=aq;
T*co;af*fk,*ch;ai sA,sB;Em(11);wK=l5();kx=EE;mC=EE;mD=EE;n(100032);ns=FC "contestkit.annealing.Annealed" GV{hj,eb,tl,hp,hi,tk},1 Er(100035);A(ns,bS,Eu "__init__ self best cost tried accepted history",6,2,ae(qw(a[0],a[1],a[2],a[3],a[4],a[5])))EJ ns));p7=ns;p4=Eu "geometric hot cold",2,dW,ae(xh(a[0],a[1]))Er(100110);k4=FC "contestkit.annealing._Chain" GV{nB,nE,nL,nH,eb,hk,hj,hp,hi},1 Er(100113);A(k4,bS,Eu "__init__ self cost weights moves snapshot seed",6,3,ae(qy(a[0],a[1],a[2],a[3],a[4],a[5])))Er(100125);A(k4,ty,Eu "run self iterations temperature",3,4,ae(qv(a[0],a[1],a[2])))EJ k4));p5=k4;n(100144);k5=FC "contestkit.annealing._Budget" GV{jG,he,lf,lh,fs,gC},1 Er(100147);A(k5,bS,Eu "__init__ self seconds iterations",3,5,ae(qz(a[0],a[1],a[2])))Er(100154);A(k5,tp,Eu "next_batch self done",2,6,ae(qu(a[0],a[1]))Jv
cD(GB(k5));p6=k5;ky=EE;n(200011);eW=FC "contestkit.grid.Grid" GV{hl,f3,fx,dG},1 Er(200018)H2,bS,Eu "__init__ self height width",3,7,ae(qA(a[0],a[1],a[2])))Er(200041)H2,hm,Eu "index self row column",3,8,ae(xa(a[0],a[1],a[2])))Er(200047)H2,cj,Eu "cell self row column",3,9,ae(w3(a[0],a[1],a[2])))Er(200051)H2,cx,Eu "cells self board",2,10,ae(w4(a[0],a[1])))Er(200062)H2,bT,Eu "count self board",2,11,ae(w5(a[0],a[1])))Er(200067)H2,tg,Eu "check self board",2,12,ae(qn(a[0],a[1])))Er(200072)H2,tr,Eu "offset self direction",2,13,ae(qt(a[0],a[1])))Er(200079)H2,lv,Eu "shift self board direction",3,14,ae(qq(a[0],a[1],a[2])))Er(200090)H2,to,Eu "neighbours self board",2,15,ae(qH(a[0],a[1])))EJ eW));p2=eW;n(300028);fW=FC "contestkit.backends.Backend" GV{dU},1 Er(300031)I1,bS,Eu "__init__ self grid",2,16,ae(xw(a[0],a[1]))Jv
n(300034)I1,lq,Eu "pack self board",2,17,ae(qI(a[0],a[1])))Er(300038)I1,jP,Eu "unpack self packed",2,18,ae(xx(a[0],a[1])))Er(300042)I1,f1,Eu "holds self packed index",3,19,ae(qo(a[0],a[1],a[2])))Er(300046)I1,iw,Eu "toggle self packed index",3,20,ae(xy(a[0],a[1],a[2])))Er(300050)I1,nR,Eu "compile self function arity",3,21,ae(qJ(a[0],a[1],a[2])))Er(300057)I1,nS,Eu "compile_search self rule",2,22,ae(qK(a[0],a[1])))Er(300066);cD(GB(fW));yO=fW;n(400013);cw=FC "contestkit._recording.Node" GV{eu,dl,fv,fu,bT,cs},1 Er(400019)Gh,bS,Eu "__init__ self graph possible operator *operands count",iE,23,ae(kI(a[0],a[1],a[2],a[3],a[4],a[5])),0,{0})Er(400028)Gh,k8,Eu "__and__ self value",2,24,ae(x1(a[0],a[1])))Er(400037)Gh,jz,Eu "__or__ self value",2,25,ae(x2(a[0],a[1])))Er(400041)Gh,lc,Eu "__xor__ self value",2,26,ae(x3(a[0],a[1]))Jv
n(400045)Gh,sF,Eu "__invert__ self",1,27,ae(x4(a[0])))Er(400048)Gh,sG,Eu "__lshift__ self count",2,28,ae(x5(a[0],a[1])))Er(400051)Gh,sI,Eu "__rshift__ self count",2,29,ae(x6(a[0],a[1])))Er(400054)Gh,hc,Eu "__add__ self value",2,30,ae(x7(a[0],a[1])))Er(400057)Gh,sH,(ad((jq=i7(cw,k8)))?jq:ff(D3,"__and__")Er(400058)Gh,nw,(ad((ha=i7(cw,jz)))?ha:ff(D4,"__or__")Er(400059)Gh,sJ,(ad((yP=i7(cw,lc)))?yP:ff(D5,"__xor__")Er(400060)Gh,nv,(ad((yQ=i7(cw,hc)))?yQ:ff(D6,"__add__")Er(400062)Gh,sC,Eu "__bool__ self",1,31,ae(x8(a[0])))Er(400065)Gh,k9,Eu "__eq__ self other",2,32,ae(x9(a[0],a[1])))))Gh,dT,B);cD(GB(cw));eO=cw;n(400069);k7=FC "contestkit._recording.Graph" GV{gA,iv,lt},1 Er(400072);A(k7,bS,Eu "__init__ self full function arity",4,33,ae(q2(a[0],a[1],a[2],a[3]))Jv
n(400077);A(k7,tn,Eu "lift self value",2,34,ae(q6(a[0],a[1])))EJ k7));mI=k7;n(500010);fq=FC "contestkit._gates.Circuit" GV{ip,jH,jK,f0,nA,hh,nO,li},1 Er(500017)Iu,bS,Eu "__init__ self graph",2,35,ae(q3(a[0],a[1])))Er(500030)Iu,ts,Eu "parts self",1,36,ae(q7(a[0])))Er(500046)Iu,s4,Eu "_measure self",1,37,ae(q8(a[0])))Er(500059)Iu,sU,Eu "_gate self node",2,38,ae(re(a[0],a[1])))Er(500075)Iu,nG,Eu "_ordered self node *operators",iE,39,ae(mS(a[0],a[1],a[2])))Er(500079)Iu,nz,Eu "_absorbs self user node *operators",iE,40,ae(mT(a[0],a[1],a[2],a[3])))Er(500085)Iu,sT,Eu "_fits self user node operators",4,41,ae(ri(a[0],a[1],a[2],a[3])))Er(500089)Iu,nK,Eu "_slot self node",2,42,ae(rf(a[0],a[1])))EJ fq));mH=fq;n(600019);fh=FC "contestkit.vectors.Vectors",{yO},{jJ,jP,f1,iw}HN
n(600022);A(fh,d9,Eu "__new__ cls grid",2,43,ae(xz(a[0],a[1])))Er(600025);A(fh,bS,Eu "__init__ self grid",2,44,ae(qB(a[0],a[1])))Er(600030);A(fh,lq,Eu "pack self board",2,45,ae(qL(a[0],a[1])))Er(600034);A(fh,nR,Eu "compile self function arity",3,46,ae(qM(a[0],a[1],a[2])))Er(600037);A(fh,nS,Eu "compile_search self rule",2,47,ae(qN(a[0],a[1])))EJ fh));mE=fh;n(700015);dQ=FC "contestkit._words.splitting._Number",{pW}GV 0))JK,nC,In JK,sS,pJ)JK,zk,i4({aE("negative"),(ad((Q=i7(dQ,nC)))?Q:HD JK,d9,Eu "__new__ _cls words negative",3,48,ae(xA(a[0],a[1],a[2])),0,{(ad((fS=i7(dQ,nC)))?fS:HD)JK,zn,vZ(0))JK,zm,vZ(1 EJ dQ Er(800009);gx=FC "contestkit.slides.Slides" GV{sX,ea,jC,io}HN
n(800016)Kc,bS,Eu "__init__ self grid ice",3,49,ae(q4(a[0],a[1],a[2])))Er(800022)Kc,jO,Eu "stops self skaters",2,50,ae(q5(a[0],a[1])))Er(800051)Kc,tC,Eu "starts self stops",2,51,ae(rg(a[0],a[1])))Er(800060)Kc,tD,Eu "stoppers self skaters stops",3,52,ae(q9(a[0],a[1],a[2])))Er(800071)Kc,sO,Eu "_check self cells",2,53,ae(ra(a[0],a[1])))Er(800075)Kc,s6,Eu "_rightward self skaters",2,54,ae(rb(a[0],a[1])))EJ gx));kA=gx;n(900006);nr=FC "problems.ahc046.case.Case" GV{lw,jO,ta},1 Er(900009);A(nr,bS,Eu "__init__ self size stops",3,55,ae(qC(a[0],a[1],a[2])))EJ nr));p3=nr;dq{n(1000017)Hv&zH))({aE("No module named 'pypyjit'")Js Fa{an=FM(1000018 EI l4(an,m(&uq))){}aH{by(an);}}aN=0;a9=4;di=8;co=EE;n IU)E6(aE("MSA"));aU.Fc IU)){fk=Fq(aU.a8);n IU)GF(aE("UDLR"));d7.Fc IU)){ch=Fq(d7.a8);
n IU G2(co,go({dC(fk),ID ' '),dC(ch)Js}}pV=co;n(1100014);ij=FC "problems.ahc046.route.Errand" GV{ho,gE,cx,bT},1 Er(1100017);A(ij,bS,Eu "__init__ self start target",3,56,ae(qO(a[0],a[1],a[2])))Er(1100023);A(ij,th,Eu "copy_from self other",2,57,ae(qP(a[0],a[1])))Er(1100030);A(ij,nW,Eu "insert self position cell",3,58,ae(qQ(a[0],a[1],a[2])))Er(1100036);A(ij,lr,Eu "remove self position",2,59,ae(qR(a[0],a[1])))EJ ij));mG=ij;n(1100042);jw=FC "problems.ahc046.route.Route" GV{eZ,dk,lk,lx,ll,jN,gD,lp},1 Er(1100045);A(jw,bS,Eu "__init__ self errand longest size",4,60,ae(qS(a[0],a[1],a[2],a[3])))Er(1100058);A(jw,tu,Eu "record self action stand altered",4,61,ae(qT(a[0],a[1],a[2],a[3])))Er(1100064);A(jw,tw,Eu "rely_on self cell",2,62,ae(qU(a[0],a[1])))EJ jw));p8=jw;n(1200021);fp=FC "problems.ahc046.rink.Rink" GV{dU,lj,nJ,nN,nM,nI,f1,nQ,ly,nU,gB,hg,lg,jD,gz,iu,jI,iq,jE}HN
n(1200024)It,bS,Eu "__init__ self backend",2,63,ae(qD(a[0],a[1])))Er(1200065)It,tc,Eu "beside self cell direction",3,64,ae(qc(a[0],a[1],a[2])))Er(1200070)It,dk,dD(Eu "length self ice errand limit",4,65,ae(wO(a[0],a[1],a[2],a[3]))))Er(1200090)It,tv,dD(Eu "recover self ice route savings",4,66,ae(wP(a[0],a[1],a[2],a[3]))))Er(1200124)It,sW,Eu "_goal self errand leg",3,67,ae(qd(a[0],a[1],a[2])))Er(1200128)It,sM,dD(Eu "_add_savings self ice leg savings",4,68,ae(wQ(a[0],a[1],a[2],a[3]))))Er(1200139)It,sY,Eu "_handy self leg end",3,69,ae(qe(a[0],a[1],a[2])))Er(1200149)It,s9,dD(Eu "_undo_move self route leg ice sources stop",6,70,ae(wR(a[0],a[1],a[2],a[3],a[4],a[5]))))EJ fp));pX=fp;n(1300013);ik=FC "problems.ahc046.lengths.Lengths" GV{cx,bN,it},1 Er(1300016);A(ik,bS,Eu "__init__ self cell_count route_count",3,71,ae(qV(a[0],a[1],a[2])))Er(1300022);A(ik,tm,Eu "key self ice_code errand",3,72,ae(qW(a[0],a[1],a[2]))Jv
n(1300028);A(ik,tt,Eu "recall self key limit",3,73,ae(qX(a[0],a[1],a[2])))Er(1300034);A(ik,tq,Eu "note self key limit length",4,74,ae(qY(a[0],a[1],a[2],a[3])))EJ ik));p9=ik;n(1400023);k6=FC "problems.ahc046.plan.Block" GV{bu,fw,cj},1 Er(1400026);A(k6,bS,Eu "__init__ self route",2,75,ae(qZ(a[0],a[1])))Er(1400030);A(k6,tA,Eu "set self route position cell",4,76,ae(q0(a[0],a[1],a[2],a[3])))EJ k6));kz=k6;n(1400036);cR=FC "problems.ahc046.plan.Plan" GV{ev,bN,ld,dH,lm,ft,f2,ea,is,hn,hf,jF,nD,le},1 Er(1400043)F2,bS,Eu "__init__ self rink stops",3,77,ae(qE(a[0],a[1],a[2])))Er(1400066)F2,eb,Eu "cost self",1,78,ae(qr(a[0])))Er(1400070)F2,tB,Eu "snapshot self",1,79,ae(xf(a[0])))Er(1400081)F2,tf,dD(Eu "change self old new allowance",4,80,ae(wS(a[0],a[1],a[2],a[3]))))Er(1400122)F2,ls,Eu "reroute self index",2,81,ae(qs(a[0],a[1]))Jv
n(1400131)F2,sZ,Eu "_has_room self old new",3,82,ae(qf(a[0],a[1],a[2])))Er(1400138)F2,s1,Eu "_last_affected self old new",3,83,ae(qg(a[0],a[1],a[2])))Er(1400143)F2,s8,Eu "_spoilt self old new",3,84,ae(qh(a[0],a[1],a[2])))Er(1400151)F2,s3,dD(Eu "_losses self spoilt old new budget",5,85,ae(wT(a[0],a[1],a[2],a[3],a[4]))))Er(1400177)F2,sV,Eu "_gather_promising self changed",2,86,ae(qi(a[0],a[1])))Er(1400187)F2,s7,Eu "_saving self index cell",3,87,ae(qj(a[0],a[1],a[2])))Er(1400194)F2,sP,Eu "_code_after self index old new",4,88,ae(qk(a[0],a[1],a[2],a[3])))Er(1400203)F2,s0,dD(Eu "_ice_after self index old new",4,89,ae(wU(a[0],a[1],a[2],a[3]))))Er(1400212)F2,sR,dD(Eu "_difference self index old new most",5,90,ae(wV(a[0],a[1],a[2],a[3],a[4]))))Er(1400227)F2,s2,Eu "_length self index old new errand limit",6,91,ae(ql(a[0],a[1],a[2],a[3],a[4],a[5]))Jv
n(1400237)F2,sQ,dD(Eu "_commit self redone old new",4,92,ae(wW(a[0],a[1],a[2],a[3]))))Er(1400257)F2,s5,dD(Eu "_recover self index",2,93,ae(wX(a[0],a[1]))))EJ cR));pY=cR;mJ=pK;n(1500029);fV=FC "problems.ahc046.moves.Moves" GV{fr,ir,gy,nF},1 Er(1500032)I0,bS,Eu "__init__ self plan",2,94,ae(qF(a[0],a[1])))Er(1500039)I0,nP,dD(Eu "add self random allowance",3,95,ae(wY(a[0],a[1],a[2]))))Er(1500055)I0,ti,dD(Eu "delete self random allowance",3,96,ae(wZ(a[0],a[1],a[2]))))Er(1500063)I0,lv,dD(Eu "shift self random allowance",3,97,ae(w0(a[0],a[1],a[2]))))Er(1500082)I0,tx,dD(Eu "retime self random allowance",3,98,ae(w1(a[0],a[1],a[2]))))Er(1500103)I0,ls,Eu "reroute self random allowance",3,99,ae(xg(a[0],a[1],a[2])))Er(1500107)I0,sN,Eu "_any_block self random",2,100,ae(qm(a[0],a[1])))EJ fV));
pZ=fV;qa=B;sA=0.5;sB=0.23;p0=Eu "solve case rink seconds iterations temperatures",5,dW,0,0,{B,B,GJ{sA,sB})Js p1=Eu "improve plan seconds iterations temperatures",4,dW,0,0,{B,B,GJ{sA,sB})}Er(1600041);w2()EB B);}ac status If*iL){o A0(iL,[]{uL({&kx,&mC,&mD,&ky,&pW,&pV,&pX,&pY,&pZ,&p0,&p1,&p2,&mE,&fh,&p3,&p4,&p5,&p6,&p7,&mF,&p8,&mG,&kz,&p9,&qa,&g1,&mH,&mI,&kA,&mJ,&eO});DC();wM();wN();wL();Ex
}}
int main(int,char**words){return python::status(words);}
