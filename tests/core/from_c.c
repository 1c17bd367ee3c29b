/* The headers are C99, and the library works from C. */
#include <hitmask/hitmask.h>

#include <stdio.h>
#include <string.h>

int main(void) {
    static const uint8_t ring[] = {1, 1, 1, 1, 0, 1, 1, 1, 1};
    hm_mask* hollow = NULL;
    hm_mask* dot = NULL;
    hm_contact contact;
    const hm_point middle = {1, 1};
    const hm_point away = {9, 1};
    const bool right = hm_mask_from_bytes(ring, 3, 3, 3, &hollow) == HM_OK &&
                       hm_mask_from_bytes(ring, 1, 1, 1, &dot) == HM_OK && !hm_overlap(hollow, dot, 1, 1) &&
                       hm_sweep(hollow, dot, middle, away, &contact) && contact.first_hit.x == 2;
    hm_mask_free(hollow);
    hm_mask_free(dot);

    char version[32];
    const int length =
        snprintf(version, sizeof version, "%d.%d.%d", HM_VERSION_MAJOR, HM_VERSION_MINOR, HM_VERSION_PATCH);
    return right && length > 0 && strcmp(version, hm_version()) == 0 ? 0 : 1;
}
