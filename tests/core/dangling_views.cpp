// Compiled only for its warnings, by dangling_views.cmake. Every name that starts with "dangling_" must show
// in one, and none that starts with "valid_". GCC can know only of those that start with "dangling_own_".
#include <hitmask/hitmask.hpp>

using namespace hitmask;

File some_file();
Map some_map();
int64_t games_function(MaskView mask, MapView map);

int64_t dangling_own_mask(const Bitmap& bitmap) {
    const MaskView dangling_own_mask = Mask(bitmap);
    return dangling_own_mask.count();
}

bool dangling_own_map(const MapLayout& layout) {
    const MapView dangling_own_map = Map(layout);
    return dangling_own_map.get(0, 0);
}

void views_of_parts(const Bitmap& bitmap, std::span<const Sprite> sprites) {
    [[maybe_unused]] const MaskView dangling_pose = Mask(bitmap).transformed({}).shape;
    [[maybe_unused]] const Sprite dangling_sprite = sprite(Mask(bitmap), 0, 0);
    [[maybe_unused]] const PoseView dangling_turned = {Mask(bitmap), {}};
    [[maybe_unused]] const MaskView dangling_cell = some_map().cell(0, 0);
    [[maybe_unused]] const MaskView dangling_frame = some_file().mask(0, 0);
    [[maybe_unused]] const MapView dangling_level = some_file().map(0);
    [[maybe_unused]] const std::vector<MaskView> dangling_tiles = some_file().masks(0);
    [[maybe_unused]] const Animation dangling_animation = some_file().animation(0, 0);
    [[maybe_unused]] const std::string_view dangling_name = some_file().sheet_name(0);
    [[maybe_unused]] const std::span<const uint64_t> dangling_row = bitmap.flipped(Flip::x).row(0);
    [[maybe_unused]] const Island& dangling_island = bitmap.islands()[0];
    [[maybe_unused]] const std::span<const Pair> dangling_pairs = Crowd().find_hits(sprites);
    [[maybe_unused]] const hm_mask* dangling_handle = Mask(bitmap).handle();
}

int64_t valid_uses(const Bitmap& bitmap, const File& file) {
    const bool valid_query = overlap(Mask(bitmap), Mask(bitmap), 1, 1);
    const int64_t valid_argument = games_function(Mask(bitmap), some_map());
    const MaskView valid_cell = file.map(0).cell(0, 0);
    Mask owner(bitmap);
    const MaskView valid_view = owner;
    const Mask new_owner = std::move(owner);
    return (valid_query ? valid_argument : valid_cell.count()) + valid_view.count();
}
