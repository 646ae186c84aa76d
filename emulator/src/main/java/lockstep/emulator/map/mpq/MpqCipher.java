package lockstep.emulator.map.mpq;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;

/** The format's name hash and stream cipher, which share one table of pseudo-random words. */
final class MpqCipher {
  /** Each purpose hashes with its own row of the table. */
  enum Purpose {
    SLOT(0),
    NAME_A(1),
    NAME_B(2),
    KEY(3);

    private final int row;

    Purpose(int row) {
      this.row = row;
    }
  }

  private static final int CIPHER_ROW = 4;
  private static final int[][] TABLE = table();

  private MpqCipher() {}

  static int hash(String name, Purpose purpose) {
    int hash = 0x7FED7FED;
    int carry = 0xEEEEEEEE;
    for (byte raw : name.replace('/', '\\').getBytes(UTF_8)) {
      int letter = raw >= 'a' && raw <= 'z' ? raw - 'a' + 'A' : raw & 0xFF;
      hash = TABLE[purpose.row][letter] ^ (hash + carry);
      carry = letter + hash + carry * 33 + 3;
    }
    return hash;
  }

  /** Decrypts whole words in place. Up to three trailing bytes are stored in the clear. */
  static void decrypt(ByteBuffer data, int key) {
    int carry = 0xEEEEEEEE;
    for (int at = 0; at + Integer.BYTES <= data.limit(); at += Integer.BYTES) {
      carry += TABLE[CIPHER_ROW][key & 0xFF];
      int plain = data.getInt(at) ^ (key + carry);
      data.putInt(at, plain);
      key = ((~key << 21) + 0x11111111) | (key >>> 11);
      carry = plain + carry * 33 + 3;
    }
  }

  private static int[][] table() {
    int[][] table = new int[CIPHER_ROW + 1][256];
    int seed = 0x00100001;
    for (int column = 0; column < 256; column++) {
      for (int[] row : table) {
        for (int half = 0; half < 2; half++) {
          seed = (seed * 125 + 3) % 0x2AAAAB;
          row[column] = (row[column] << 16) | (seed & 0xFFFF);
        }
      }
    }
    return table;
  }
}
