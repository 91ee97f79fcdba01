// The header is standard C++, with C linkage.
#include "blockade.h"

int main() {
    BlockadeMove move{};
    move.ice.dir = BLOCKADE_DIR_LEFT;
    const BlockadeEventList *events;
    return blockade_session_play(nullptr, &move, &events) == BLOCKADE_STATUS_BAD_INPUT ? 0 : 1;
}
