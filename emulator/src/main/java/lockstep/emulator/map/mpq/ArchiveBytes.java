package lockstep.emulator.map.mpq;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;

/** An open archive file. It checks each range before it allocates room for it. */
final class ArchiveBytes implements AutoCloseable {
  private final RandomAccessFile file;
  private final long size;

  ArchiveBytes(Path path) throws IOException {
    file = new RandomAccessFile(path.toFile(), "r");
    size = file.length();
  }

  long size() {
    return size;
  }

  ByteBuffer read(long position, long length) throws IOException {
    if (length < 0 || length > Integer.MAX_VALUE || position + length > size) {
      throw new MpqException("its data runs past the end of the file");
    }
    byte[] bytes = new byte[(int) length];
    file.seek(position);
    file.readFully(bytes);
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
