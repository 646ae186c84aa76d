// Plague Marsh, with a desync. A LuaMap is a plain table and its loop is `pairs`, so each client
// visits the sick in its own order and gives each unit another of the random numbers.
import { Unit } from "w3ts";
import { play } from "./marsh";

/** How many more times the plague strikes each unit. */
const sick = new LuaMap<Unit, number>();

play({
  infect: (unit) => sick.set(unit, 20),
  forget: (unit) => sick.delete(unit),
  cure(owner) {
    // Harmless: any order cures the same units.
    for (const [unit] of sick) {
      if (unit.owner === owner) sick.delete(unit);
    }
  },
  strike() {
    for (const [unit, strikes] of sick) {
      if (strikes > 1) sick.set(unit, strikes - 1);
      else sick.delete(unit);
      unit.life -= GetRandomInt(5, 40);
    }
  },
});
