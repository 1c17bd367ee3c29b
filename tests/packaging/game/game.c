/* Prints how many solid pixels the hero has, and whether it hits itself near and far. */
#include "game.h"

#include <hitmask/hitmask.h>
#include <stdio.h>

int main(void) {
    hm_file* file = NULL;
    if (hm_file_load(game_hitmask, GAME_HITMASK_SIZE, &file) != HM_OK) {
        return 1;
    }
    const hm_mask* hero = hm_file_mask(file, GAME_SHEET_HERO, 0, GAME_LAYER_SOLID);
    printf("%d %d %d\n", (int)hm_mask_count(hero), hm_overlap(hero, hero, 1, 0),
           hm_overlap(hero, hero, 24, 0));
    hm_file_free(file);
    return 0;
}
