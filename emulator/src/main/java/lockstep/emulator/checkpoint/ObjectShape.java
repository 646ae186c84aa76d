package lockstep.emulator.checkpoint;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** An ordinary object. It is made without its constructor, and then given its fields. */
final class ObjectShape implements Shape {
  private static final Object[] NO_ARGUMENTS = {};

  private final Constructor<?> blank;
  private final Field[] references;
  private final Field[] integers;
  private final Field[] otherPrimitives;
  private final boolean allFinal;

  private ObjectShape(Constructor<?> blank, List<Field> fields, boolean allFinal) {
    this.blank = blank;
    this.references = fields.stream().filter(f -> !f.getType().isPrimitive()).toArray(Field[]::new);
    this.integers = fields.stream().filter(f -> f.getType() == int.class).toArray(Field[]::new);
    this.otherPrimitives =
        fields.stream()
            .filter(f -> f.getType().isPrimitive() && f.getType() != int.class)
            .toArray(Field[]::new);
    this.allFinal = allFinal;
  }

  static Shape of(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    boolean allFinal = true;
    for (Class<?> level = type; level != null; level = level.getSuperclass()) {
      for (Field field : level.getDeclaredFields()) {
        int modifiers = field.getModifiers();
        if (Modifier.isStatic(modifiers)) {
          continue;
        }
        allFinal &= Modifier.isFinal(modifiers) && !Modifier.isTransient(modifiers);
        if (!Modifier.isTransient(modifiers)) {
          if (Shapes.isJdk(level)) {
            return JdkShapes.REFUSED;
          }
          field.setAccessible(true);
          fields.add(field);
        }
      }
    }
    return new ObjectShape(blankConstructor(type), fields, allFinal);
  }

  /** The JDK's means for serialization libraries. It is named in a string to spare a warning. */
  private static Constructor<?> blankConstructor(Class<?> type) {
    try {
      Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
      return (Constructor<?>)
          factory
              .getMethod("newConstructorForSerialization", Class.class, Constructor.class)
              .invoke(
                  factory.getMethod("getReflectionFactory").invoke(null),
                  type,
                  Object.class.getConstructor());
    } catch (ReflectiveOperationException missing) {
      throw new LinkageError("this Java lacks the module jdk.unsupported", missing);
    }
  }

  @Override
  public boolean isImmutable(Object object, int depth) {
    return allFinal && holdsOnlyImmutables(references, object, depth);
  }

  static boolean holdsOnlyImmutables(Field[] fields, Object object, int depth) {
    try {
      for (Field field : fields) {
        if (!field.getType().isPrimitive() && !Shapes.isImmutable(field.get(object), depth)) {
          return false;
        }
      }
      return true;
    } catch (IllegalAccessException impossible) {
      throw new LinkageError(object.getClass().getName(), impossible);
    }
  }

  @Override
  public void write(Object object, Capture out) {
    try {
      for (Field field : references) {
        out.reference(field.get(object));
      }
      for (Field field : integers) {
        out.word(field.getInt(object));
      }
      for (Field field : otherPrimitives) {
        long bits = bitsOf(field, object);
        out.word((int) (bits >>> 32));
        out.word((int) bits);
      }
    } catch (IllegalAccessException impossible) {
      throw new LinkageError(object.getClass().getName(), impossible);
    }
  }

  @Override
  public Object create(Restoration in) {
    try {
      return blank.newInstance(NO_ARGUMENTS);
    } catch (ReflectiveOperationException impossible) {
      throw new LinkageError(blank.getName(), impossible);
    }
  }

  @Override
  public void fill(Object created, Restoration in) {
    try {
      for (Field field : references) {
        Object value = in.reference();
        if (value != null) {
          field.set(created, value);
        }
      }
      for (Field field : integers) {
        int value = in.word();
        if (value != 0) {
          field.setInt(created, value);
        }
      }
      for (Field field : otherPrimitives) {
        long bits = ((long) in.word() << 32) | Integer.toUnsignedLong(in.word());
        if (bits != 0) {
          setBits(field, created, bits);
        }
      }
    } catch (IllegalAccessException impossible) {
      throw new LinkageError(created.getClass().getName(), impossible);
    }
  }

  private static long bitsOf(Field field, Object object) throws IllegalAccessException {
    Class<?> type = field.getType();
    if (type == boolean.class) {
      return field.getBoolean(object) ? 1 : 0;
    }
    return type == float.class || type == double.class
        ? Double.doubleToRawLongBits(field.getDouble(object))
        : field.getLong(object);
  }

  private static void setBits(Field field, Object object, long bits) throws IllegalAccessException {
    Class<?> type = field.getType();
    if (type == long.class) {
      field.setLong(object, bits);
    } else if (type == boolean.class) {
      field.setBoolean(object, true);
    } else if (type == float.class) {
      field.setFloat(object, (float) Double.longBitsToDouble(bits));
    } else if (type == double.class) {
      field.setDouble(object, Double.longBitsToDouble(bits));
    } else if (type == char.class) {
      field.setChar(object, (char) bits);
    } else if (type == short.class) {
      field.setShort(object, (short) bits);
    } else {
      field.setByte(object, (byte) bits);
    }
  }
}
