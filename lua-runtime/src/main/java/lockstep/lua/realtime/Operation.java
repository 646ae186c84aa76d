package lockstep.lua.realtime;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One write: the collection's name, a letter for the operation, and its fields. */
record Operation(Model collection, char operation, List<Model> fields) {
  /** The message, or null if the text is malformed. */
  static @Nullable Operation parse(String text) {
    ModelReader reader = new ModelReader(text);
    Model collection = reader.model();
    if (collection == null || reader.atEnd()) {
      return null;
    }
    char operation = (char) reader.tag();
    List<Model> fields = new ArrayList<>();
    while (!reader.atEnd()) {
      Model field = reader.model();
      if (field == null) {
        return null;
      }
      fields.add(field);
    }
    return new Operation(collection, operation, fields);
  }

  String text() {
    StringBuilder text = new StringBuilder(collection.text()).append(operation);
    fields.forEach(field -> text.append(field.text()));
    return text.toString();
  }

  boolean is(char expected, int fieldCount) {
    return operation == expected && fields.size() == fieldCount;
  }

  Model field(int index) {
    return fields.get(index);
  }
}
