package lockstep.lua.code;

/**
 * A call whose callee is written as a name or a dotted path.
 *
 * @param callee as written, such as {@code pairs} or {@code os.time}
 * @param pc the index of the call instruction in {@code code}
 */
public record CallSite(String callee, Code code, int pc) {}
