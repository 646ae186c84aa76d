package lockstep.emulator.world.local;

import java.util.List;
import lockstep.emulator.variation.Machine;

/** The size of a client's window. Frames lie in an area of 0.8 by 0.6 that is centred in it. */
public record Window(int widthPixels, int heightPixels) {
  private static final float AREA_HEIGHT = 0.6f;
  private static final float AREA_CENTRE_X = 0.4f;

  // Neighbours in this list differ in width, in height and in shape.
  private static final List<Window> USUAL =
      List.of(
          new Window(1920, 1080),
          new Window(1680, 1050),
          new Window(3440, 1440),
          new Window(1280, 1024),
          new Window(1366, 768),
          new Window(2560, 1600));

  public static Window of(Machine machine) {
    return machine.choose("window", USUAL);
  }

  public float frameX(int pixelX) {
    return AREA_CENTRE_X + (pixelX - widthPixels / 2f) * AREA_HEIGHT / heightPixels;
  }

  public float frameY(int pixelY) {
    return AREA_HEIGHT - pixelY * AREA_HEIGHT / heightPixels;
  }

  public int pixelX(float frameX) {
    return Math.round(widthPixels / 2f + (frameX - AREA_CENTRE_X) * heightPixels / AREA_HEIGHT);
  }

  public int pixelY(float frameY) {
    return Math.round((AREA_HEIGHT - frameY) * heightPixels / AREA_HEIGHT);
  }
}
