// The globals of realtime.lua, for typescript-to-lua. Needs @typescript-to-lua/language-extensions
// and the game's `player` type. A model, M, is plain data: booleans, numbers, strings, and arrays
// and objects of them. An array's indices count from 1.

/** Loops run in ascending key order. Every read gives a copy of the model. */
interface RealtimeView<K extends AnyNotNil, M> extends LuaPairsIterable<K, M> {
  readonly size: number;
  /** The same on every client on every turn. Drive the game from this view only. */
  readonly confirmed: RealtimeView<K, M>;
  get(key: K): M | undefined;
  has(key: K): boolean;
  forEach(callback: (this: void, model: M, key: K, view: this) => void): void;
  entries(): LuaIterable<LuaMultiReturn<[K, M]>>;
  onAdded(handler: (this: void, key: K, model: M, writer: player) => void): void;
  onReplaced(handler: (this: void, key: K, model: M, writer: player, previous: M) => void): void;
  onRemoved(handler: (this: void, key: K, model: M, writer: player) => void): void;
}

/** Runs on the writer's client only, so it must not change the game. */
type RealtimeCallback = (this: void, accepted: boolean) => void;

/** Nothing shows until it is confirmed. Of concurrent writes to a key, the first wins. */
interface StringKeyDictionary<M> extends RealtimeView<string, M> {
  insert(key: string, model: M, callback?: RealtimeCallback): void;
  remove(key: string, callback?: RealtimeCallback): void;
  /** Refused if any key changed first. */
  clear(callback?: RealtimeCallback): void;
}

/** Keys are whole numbers from 0. A write shows at once, and the last in the host's order wins. */
interface RealtimeDictionary<M> extends RealtimeView<number, M> {
  set(key: number, model: M): void;
  remove(key: number): void;
}

interface RealtimeSet<M> extends RealtimeView<number, M> {
  /** Gives the id that the model will have on every client. */
  add(model: M): number;
  remove(id: number): void;
}

interface RealtimeArray<M> extends RealtimeView<number, M> {
  add(model: M): void;
}

// Create each collection on every client, under a name of its own.
declare const StringKeyDictionary: { "new"<M>(this: void, name: string): StringKeyDictionary<M> };
declare const RealtimeDictionary: { "new"<M>(this: void, name: string): RealtimeDictionary<M> };
declare const RealtimeSet: { "new"<M>(this: void, name: string): RealtimeSet<M> };
declare const RealtimeArray: { "new"<M>(this: void, name: string): RealtimeArray<M> };
