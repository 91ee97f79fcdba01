import assert from "node:assert/strict";
import { test } from "node:test";

import { download } from "./download.js";

// The aim for one family is 250 KB. Ice does not reach it, so it and the whole are only kept from growing.
for (const [entry, limit] of Object.entries({ traffic: 250, wire: 250, ice: 435, generator: 680 })) {
  test(`${entry} downloads at most ${limit} KB gzipped`, (t) => {
    t.diagnostic(`${download(entry)} bytes`);
    assert.ok(download(entry) <= limit * 1000);
  });
}
