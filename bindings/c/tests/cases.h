// For tests whose cases are in JSON.
#ifndef CASES_H
#define CASES_H

#include <cjson/cJSON.h>

#include "check.h"

static inline const cJSON *member(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

#endif
