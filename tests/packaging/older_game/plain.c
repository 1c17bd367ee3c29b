/* Prints how many pixels a row of three shares with itself, one further on. */
#include <hitmask/hitmask.h>
#include <stdio.h>

int main(void) {
    const uint8_t row[] = {1, 1, 1};
    hm_mask* mask = NULL;
    hm_mask_from_bytes(row, 3, 1, 3, &mask);
    printf("%d\n", (int)hm_overlap_area(mask, mask, 1, 0));
    hm_mask_free(mask);
    return 0;
}
