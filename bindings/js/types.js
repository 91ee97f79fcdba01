// Prints the TypeScript types of all that goes in and out, made from the schema.

import { readFileSync } from "node:fs";

import { compile } from "json-schema-to-typescript";

/** A default would narrow its field to the default's own type. */
const withoutDefaults = (key, value) => (key === "default" ? undefined : value);
const schema = JSON.parse(readFileSync(new URL("../../schema/api.json", import.meta.url), "utf8"), withoutDefaults);
schema.$defs.Meta.tsType = "unknown";
const options = { bannerComment: "", additionalProperties: false, unreachableDefinitions: true };
const types = await compile({ ...schema, type: "object" }, "Root", options);

// The root only holds the definitions.
console.log(types.replace(/( \*\n)? \* This interface was referenced by.*\n.*\n|\/\*\*\n.*\n \*\/\nexport interface Root \{\}\n/g, ""));
console.log("export type Family = FamilyKind;\nexport type Mechanic = Mechanics[number];\nexport type WirePart = Part;");
