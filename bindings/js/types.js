// Prints the TypeScript types of recipes, packs and levels, made from the schema of a pack.

import { readFileSync } from "node:fs";

import { compile } from "json-schema-to-typescript";

/** A description beside a reference would make a numbered copy of the type at each use. */
const bare = (_key, value) => (value?.$ref ? { $ref: value.$ref } : value);
const schema = JSON.parse(readFileSync(new URL("../../schema/pack.json", import.meta.url), "utf8"), bare);

console.log(await compile(schema, "Pack", { bannerComment: "", additionalProperties: false }));
// Names for what the schema calls otherwise, or leaves inline.
console.log(`export type Family = FamilyKind;
export type IcePuzzle = IceLevel["puzzle"];
export type TrafficPuzzle = Extract<Level, { traffic: unknown }>["traffic"]["puzzle"];
export type TrafficMove = Move;
export type WirePuzzle = WireLevel["puzzle"];
export type WirePart = Part;`);
