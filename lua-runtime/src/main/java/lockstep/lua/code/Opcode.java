package lockstep.lua.code;

/**
 * Lua 5.3's register instruction set, in the field layout that {@link org.luaj.vm2.Lua} reads.
 *
 * <p>R is a register, K a constant, U an upvalue, and RK a register or, from 256 up, a constant.
 */
public final class Opcode {

  /** R[A] = R[B]. */
  public static final int MOVE = 0;

  /** R[A] = K[Bx]. */
  public static final int LOADK = 1;

  /** R[A] = K[Ax of the EXTRAARG that follows]. */
  public static final int LOADKX = 2;

  /** R[A] = (B != 0), then skips an instruction when C != 0. */
  public static final int LOADBOOL = 3;

  /** R[A..A+B] = nil. */
  public static final int LOADNIL = 4;

  /** R[A] = U[B]. */
  public static final int GETUPVAL = 5;

  /** R[A] = U[B][RK[C]]. */
  public static final int GETTABUP = 6;

  /** R[A] = R[B][RK[C]]. */
  public static final int GETTABLE = 7;

  /** U[A][RK[B]] = RK[C]. */
  public static final int SETTABUP = 8;

  /** U[B] = R[A]. */
  public static final int SETUPVAL = 9;

  /** R[A][RK[B]] = RK[C]. */
  public static final int SETTABLE = 10;

  /** R[A] = a table with room for B items and C fields, both packed by {@link #packSize}. */
  public static final int NEWTABLE = 11;

  /** R[A+1] = R[B] and R[A] = R[B][RK[C]]. */
  public static final int SELF = 12;

  /** R[A] = RK[B] op RK[C], from here to SHR. */
  public static final int ADD = 13;

  public static final int SUB = 14;
  public static final int MUL = 15;
  public static final int MOD = 16;
  public static final int POW = 17;
  public static final int DIV = 18;
  public static final int IDIV = 19;
  public static final int BAND = 20;
  public static final int BOR = 21;
  public static final int BXOR = 22;
  public static final int SHL = 23;
  public static final int SHR = 24;

  /** R[A] = op R[B], from here to LEN. */
  public static final int UNM = 25;

  public static final int BNOT = 26;
  public static final int NOT = 27;
  public static final int LEN = 28;

  /** R[A] = R[B..C] joined. */
  public static final int CONCAT = 29;

  /** Adds sBx to pc. When A != 0, first closes the upvalues from R[A-1] up. */
  public static final int JMP = 30;

  /** Takes the JMP that follows when (RK[B] op RK[C]) == (A != 0), from here to LE. */
  public static final int EQ = 31;

  public static final int LT = 32;
  public static final int LE = 33;

  /** Takes the JMP that follows when the truth of R[A] is (C != 0). */
  public static final int TEST = 34;

  /** When the truth of R[B] is (C != 0), sets R[A] = R[B] and takes the JMP that follows. */
  public static final int TESTSET = 35;

  /** Calls R[A] with B-1 arguments for C-1 results. Zero means up to the top of the stack. */
  public static final int CALL = 36;

  /** A CALL that replaces the running frame. A RETURN follows it. */
  public static final int TAILCALL = 37;

  /** Returns B-1 values from R[A] on. Zero means up to the top of the stack. */
  public static final int RETURN = 38;

  /** R[A] += R[A+2]; while within R[A+1], sets R[A+3] = R[A] and adds sBx to pc. */
  public static final int FORLOOP = 39;

  /** R[A] -= R[A+2], then adds sBx to pc to reach the FORLOOP. */
  public static final int FORPREP = 40;

  /** R[A+3..A+2+C] = R[A](R[A+1], R[A+2]). */
  public static final int TFORCALL = 41;

  /** Unless R[A+1] is nil, sets R[A] = R[A+1] and adds sBx to pc. */
  public static final int TFORLOOP = 42;

  /** Stores B values from R[A+1] on as batch C of R[A]. C = 0: the batch is in an EXTRAARG. */
  public static final int SETLIST = 43;

  /** R[A] = a closure of p[Bx]. */
  public static final int CLOSURE = 44;

  /** R[A..A+B-2] = the extra arguments. B = 0 means all of them. */
  public static final int VARARG = 45;

  /** An operand, Ax, of the instruction before it. */
  public static final int EXTRAARG = 46;

  /** How many list items one SETLIST stores at most. */
  public static final int LIST_BATCH = 50;

  private Opcode() {}

  /** Rounds a size up to one byte: five bits of exponent over three bits of mantissa. */
  public static int packSize(int size) {
    if (size < 16) {
      return size;
    }
    int shift = 28 - Integer.numberOfLeadingZeros(size);
    int mantissa = ((size - 1) >> shift) + 1;
    return (shift << 3) + mantissa;
  }

  /** The size that {@link #packSize} stands for. */
  public static int unpackSize(int packed) {
    return packed < 16 ? packed : ((packed & 7) + 8) << ((packed >> 3) - 1);
  }
}
