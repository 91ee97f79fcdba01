// Prints the TypeScript types of all that goes in and out, made from the schema. With `studio`, they
// include those of the studio.

import { readFileSync } from "node:fs";

import { compile } from "json-schema-to-typescript";

/** A default would narrow its field to the default's own type. */
const withoutDefaults = (key, value) => (key === "default" ? undefined : value);
/** The studio leaves out a field that has no value. */
const withoutNull = (key, value) => {
  if (key === "anyOf") return value.filter(({ type }) => type !== "null");
  return key === "type" && Array.isArray(value) ? value.find((type) => type !== "null") : withoutDefaults(key, value);
};
const read = (name, reviver) => JSON.parse(readFileSync(new URL(`../../schema/${name}.json`, import.meta.url), "utf8"), reviver);
const [schema, isStudio] = [read("api", withoutDefaults), process.argv[2] === "studio"];
if (isStudio) Object.assign(schema.$defs, read("studio", withoutNull).$defs);
schema.$defs.Meta.tsType = "unknown";
const options = { bannerComment: "", additionalProperties: false, unreachableDefinitions: true };
const types = await compile({ ...schema, type: "object" }, "Root", options);

// The root only holds the definitions.
console.log(types.replace(/( \*\n)? \* This interface was referenced by.*\n.*\n|\/\*\*\n.*\n \*\/\nexport interface Root \{\}\n/g, ""));
if (!isStudio) console.log("export type Family = FamilyKind;");
console.log("export type Mechanic = Mechanics[number];\nexport type WirePart = Part;");
