// Joins the editor's script and the compiled bundle, into dist/map/war3map.lua.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

mkdirSync("dist/map", { recursive: true });
writeFileSync("dist/map/war3map.lua", readFileSync("map/war3map.lua") + readFileSync("dist/bundle.lua"));
