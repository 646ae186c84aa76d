package lockstep.emulator.source;

/**
 * What a chunk is called in positions.
 *
 * @param linesBefore how many lines of that file come before the chunk's first
 * @param library whether all of the chunk is library code
 */
record ChunkName(String file, int linesBefore, boolean library) {}
