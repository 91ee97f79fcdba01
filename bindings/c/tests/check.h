// What the tests share. `.ci/bindings` runs each under the sanitizers, among the fixtures.
#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "blockade.h"

static inline void check_at(bool holds, const char *what, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: not %s (last error: %s)\n", file, line, what, blockade_last_message());
        exit(EXIT_FAILURE);
    }
}

#define CHECK(claim) check_at(claim, #claim, __FILE__, __LINE__)
#define GIVES(status, call) CHECK((call) == BLOCKADE_STATUS_##status)
#define DO(call) GIVES(OK, call)
#define FREE(object) DO(blockade_free(object))
#define SAME(left, right) CHECK(strcmp(left, right) == 0)

// A file's text, which lasts until the next is read.
static inline char *fixture(const char *name) {
    static char text[4 << 20];
    FILE *file = fopen(name, "rb");
    if (file == NULL) {
        perror(name);
        exit(EXIT_FAILURE);
    }
    size_t length = fread(text, 1, sizeof text - 1, file);
    CHECK(feof(file));
    text[length] = '\0';
    fclose(file);
    return text;
}

#endif
