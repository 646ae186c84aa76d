package lockstep.emulator.map.objects;

/** A text that an object file keeps in the map's string table: {@code TRIGSTR_12}, and its text. */
record StoredText(String reference, String text) {}
