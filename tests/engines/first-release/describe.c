/* Prints all that the first release's interface can say of a mask file. */
#include <hitmask/hitmask.h>

#include <stdio.h>

static void describe_frame(const hm_file* file, uint32_t sheet, uint32_t frame) {
    const hm_vector pivot = hm_file_frame_pivot(file, sheet, frame);
    printf("frame %s, pivot %g %g, %u ms\n", hm_file_frame_name(file, sheet, frame), pivot.x, pivot.y,
           hm_file_frame_duration(file, sheet, frame));
    for (uint32_t layer = 0; layer < hm_file_layer_count(file); ++layer) {
        const hm_mask* mask = hm_file_mask(file, sheet, frame, layer);
        for (int32_t y = 0; y < hm_mask_height(mask); ++y) {
            for (int32_t x = 0; x < hm_mask_width(mask); ++x) {
                putchar(hm_mask_get(mask, x, y) ? '#' : '.');
            }
            putchar('\n');
        }
    }
}

static void describe_sheet(const hm_file* file, uint32_t sheet) {
    printf("sheet %s\n", hm_file_sheet_name(file, sheet));
    for (uint32_t frame = 0; frame < hm_file_frame_count(file, sheet); ++frame) {
        describe_frame(file, sheet, frame);
    }
    for (uint32_t index = 0; index < hm_file_animation_count(file, sheet); ++index) {
        const hm_animation* animation = hm_file_animation(file, sheet, index);
        printf("animation %s, loops %d\n", animation->name, animation->loops);
        for (uint32_t step = 0; step < animation->step_count; ++step) {
            printf("step %u, %u ms\n", animation->steps[step].frame, animation->steps[step].duration);
        }
    }
}

static void describe_map(const hm_map* map) {
    const hm_rect extent = hm_map_extent(map);
    for (int32_t y = extent.y; y < extent.y + extent.height; ++y) {
        for (int32_t x = extent.x; x < extent.x + extent.width; ++x) {
            putchar(hm_map_get(map, x, y) ? '#' : '.');
        }
        putchar('\n');
    }
}

int main(int count, char** arguments) {
    hm_file* file = NULL;
    if (count != 2 || hm_file_open(arguments[1], &file) != HM_OK) {
        puts("It cannot be opened.");
        return 1;
    }
    for (uint32_t layer = 0; layer < hm_file_layer_count(file); ++layer) {
        printf("layer %s, %06x\n", hm_file_layer_name(file, layer), hm_file_layer_color(file, layer));
    }
    for (uint32_t sheet = 0; sheet < hm_file_sheet_count(file); ++sheet) {
        describe_sheet(file, sheet);
    }
    for (uint32_t map = 0; map < hm_file_map_count(file); ++map) {
        printf("map %s\n", hm_file_map_name(file, map));
        for (uint32_t layer = 0; layer < hm_file_layer_count(file); ++layer) {
            describe_map(hm_file_map(file, map, layer));
        }
    }
    hm_file_free(file);
    return 0;
}
