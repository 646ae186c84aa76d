// Joins each compiled bundle with the editor's script, into dist/VERSION/war3map.lua.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";

function assemble(version, libraries) {
  const parts = [...libraries, "map/war3map.lua", `dist/${version}.lua`];
  mkdirSync(`dist/${version}`, { recursive: true });
  writeFileSync(`dist/${version}/war3map.lua`, Buffer.concat(parts.map((it) => readFileSync(it))));
  copyFileSync(`dist/${version}.lua.map`, `dist/${version}/war3map.lua.map`);
}

assemble("plain", []);
assemble("synced", ["../../lib/synced.lua"]);
