// The globals of synced.lua, for typescript-to-lua. Needs @typescript-to-lua/language-extensions.

/** Negative if `a` comes first, positive if `b` does. Ties stay in insertion order. */
type SyncedComparator<K> = (this: void, a: K, b: K) => number;

type SyncedEntries<K, V> = LuaIterable<LuaMultiReturn<[K, V]>>;

/** Every loop runs in sorted key order, over the keys that are present at its first step. */
interface SyncedCollection<K extends AnyNotNil, V> extends LuaPairsIterable<K, V> {
  readonly size: number;
  has(key: K): boolean;
  /** True if the key was there. */
  delete(key: K): boolean;
  clear(): void;
  forEach(callback: (this: void, value: V, key: K, collection: this) => void): void;
  keys(): LuaIterable<K>;
  /** Skips undefined values. */
  values(): LuaIterable<NonNullable<V>>;
  entries(): SyncedEntries<K, V>;
}

interface SyncedMap<K extends AnyNotNil, V> extends SyncedCollection<K, V> {
  get(key: K): V | undefined;
  /** An undefined value keeps the key. */
  set(key: K, value: V): this;
}

interface SyncedSet<T extends AnyNotNil> extends SyncedCollection<T, T> {
  add(value: T): this;
}

declare const SyncedMap: {
  /** Whether a key that cannot be sorted raises as it is inserted. */
  devMode: boolean;
  "new"<K extends AnyNotNil, V>(this: void, comparator?: SyncedComparator<K>): SyncedMap<K, V>;
  "new"<K extends AnyNotNil, V>(
    this: void,
    entries: readonly (readonly [K, V])[] | SyncedMap<K, V> | SyncedEntries<K, V> | undefined,
    comparator?: SyncedComparator<K>,
  ): SyncedMap<K, V>;
};

declare const SyncedSet: {
  /** Whether a value that cannot be sorted raises as it is added. */
  devMode: boolean;
  "new"<T extends AnyNotNil>(this: void, comparator?: SyncedComparator<T>): SyncedSet<T>;
  "new"<T extends AnyNotNil>(
    this: void,
    values: readonly T[] | SyncedSet<T> | LuaIterable<T> | undefined,
    comparator?: SyncedComparator<T>,
  ): SyncedSet<T>;
};
