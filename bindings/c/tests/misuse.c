// Bad input, used-up handles and second threads each get an error.
#include <pthread.h>

#include "check.h"

static const char LEVEL[] = "{\"ice\": {\"puzzle\": {\"board\": [\"..o\"], \"plates\": [{\"at\": [1, 0]}],"
                            "\"pieces\": [{\"blocks\": [{\"at\": [0, 0], \"kind\": \"wildcard\"}]}]}}}";
static const char QUICK[] = "{\"sections\": [{\"count\": 1, \"moves\": 3}]}";
// It would take many minutes.
static const char SLOW[] = "{\"sections\": [{\"count\": 1, \"moves\": 3},"
                           "{\"name\": \"slow\", \"family\": \"traffic\", \"count\": 1000, \"moves\": \"35..\"}]}";

static void bad_text(void) {
    const char *const bad[] = {NULL, "", "\xff\xfe", "{", "[1]", "{\"sections\": [{\"cuont\": 1}]}"};
    for (size_t index = 0; index < sizeof bad / sizeof *bad; index++) {
        const BlockadePack stale = {0}, *pack = &stale;
        const BlockadeLoaded *loaded;
        const BlockadeLevel *level;
        BlockadeSession *session;
        GIVES(BAD_INPUT, blockade_generate(bad[index], NULL, &pack));
        CHECK(pack == NULL && blockade_last_message()[0] != '\0');
        GIVES(BAD_INPUT, blockade_session_new(bad[index], NULL, &session));
        GIVES(BAD_INPUT, blockade_session_resume(bad[index], &session));
        GIVES(BAD_INPUT, blockade_read_pack(bad[index], &loaded));
        GIVES(BAD_INPUT, blockade_level_from_code(bad[index], &level));
    }
    GIVES(BAD_INPUT, blockade_generate(QUICK, NULL, NULL));

    BlockadeGenerator *generator;
    const BlockadeErrorInfo *error;
    GIVES(BAD_RECIPE, blockade_generator_new("{\"sections\": [{\"size\": \"60x60\"}]}", &generator));
    DO(blockade_last_error(&error));
    CHECK(error->kind == BLOCKADE_STATUS_BAD_RECIPE);
    SAME(error->field, "size");
    SAME(error->message, blockade_last_message());
    FREE(error);
}

static void bad_moves(BlockadeSession *session) {
    const BlockadeEventList *events;
    const BlockadeMove bad[] = {
        {.tag = 99},
        {.tag = BLOCKADE_MOVE_ICE, .ice = {.dir = 4}},
        {.tag = BLOCKADE_MOVE_PLACEMENT, .placement = {.part = 1000}},
        {.tag = BLOCKADE_MOVE_TAKE},
    };
    for (size_t index = 0; index < sizeof bad / sizeof *bad; index++) {
        GIVES(BAD_INPUT, blockade_session_play(session, &bad[index], &events));
    }
    GIVES(BAD_INPUT, blockade_session_play(session, NULL, &events));
    BlockadeMove move = {.tag = BLOCKADE_MOVE_ICE, .ice = {.piece = SIZE_MAX}};
    GIVES(ILLEGAL_MOVE, blockade_session_play(session, &move, &events));

    const BlockadeErrorInfo *error;
    move.ice = (BlockadeIceMove){0, BLOCKADE_DIR_RIGHT};
    GIVES(ILLEGAL_MOVE, blockade_session_play(session, &move, &events));
    DO(blockade_last_error(&error));
    CHECK(error->events.count == 2 && error->events.items[1].tag == BLOCKADE_EVENT_FELL);
    FREE(error);
}

static void bad_handles(void) {
    BlockadeGenerator *generator, *later;
    const BlockadePack *pack;
    bool flag;
    DO(blockade_generator_new(QUICK, &generator));
    GIVES(BAD_INPUT, blockade_session_is_won(NULL, &flag));
    GIVES(BAD_INPUT, blockade_session_is_won((BlockadeSession *)generator, &flag));
    GIVES(USED_UP, blockade_session_is_won((BlockadeSession *)&flag, &flag));
    DO(blockade_generator_finish(generator, NULL, &pack));
    GIVES(USED_UP, blockade_generator_step(generator, &flag));
    GIVES(USED_UP, blockade_free(pack->levels.items));
    CHECK(blockade_json(generator) == NULL && blockade_json(NULL) == NULL);
    FREE(pack);
    GIVES(USED_UP, blockade_free(pack));
    FREE(generator);
    DO(blockade_generator_new(QUICK, &later));
    GIVES(USED_UP, blockade_generator_step(generator, &flag));
    GIVES(USED_UP, blockade_free(generator));
    FREE(later);
    FREE(NULL);
}

static void *adopt_session(void *session) {
    bool won;
    SAME(blockade_last_message(), "");
    GIVES(BUSY, blockade_session_is_won(session, &won));
    DO(blockade_session_adopt(session));
    DO(blockade_session_is_won(session, &won));
    return NULL;
}

static void *run_until_cancelled(void *generator) {
    const BlockadePack *pack;
    const BlockadeErrorInfo *error;
    GIVES(CANCELLED, blockade_generator_finish(generator, NULL, &pack));
    DO(blockade_last_error(&error));
    CHECK(error->partial->levels.items[0].ice != NULL);
    FREE(error);
    return NULL;
}

static void stopping_from_another_thread(bool by_freeing) {
    BlockadeGenerator *generator;
    pthread_t worker;
    bool more;
    DO(blockade_generator_new(SLOW, &generator));
    CHECK(pthread_create(&worker, NULL, run_until_cancelled, generator) == 0);
    for (BlockadeProgress progress = {0}; progress.done == 0;) {
        DO(blockade_generator_progress(generator, &progress));
    }
    GIVES(BUSY, blockade_generator_step(generator, &more));
    DO(by_freeing ? blockade_free(generator) : blockade_generator_cancel(generator));
    CHECK(pthread_join(worker, NULL) == 0);
    FREE(by_freeing ? NULL : generator);
}

int main(void) {
    BlockadeSession *session;
    pthread_t other;
    bool won;
    bad_text();
    bad_handles();
    DO(blockade_session_new(LEVEL, NULL, &session));
    bad_moves(session);
    CHECK(pthread_create(&other, NULL, adopt_session, session) == 0);
    CHECK(pthread_join(other, NULL) == 0);
    GIVES(BUSY, blockade_session_is_won(session, &won));
    FREE(session);
    GIVES(USED_UP, blockade_session_is_won(session, &won));
    stopping_from_another_thread(false);
    stopping_from_another_thread(true);
    CHECK(blockade_unfreed() == 0);
}
