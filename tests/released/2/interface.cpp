// The C++ interface of releases 1 and 2, used as a game would. It is compiled and never run, and compiles
// only while every name is there, takes what it took and gives what it gave.
#include <hitmask/hitmask.hpp>

#include <concepts>

namespace released {

namespace hm = hitmask;
using std::optional, std::span, std::string, std::string_view, std::vector;

template <class Wanted, class Given>
void is(const Given& /*value*/) {
    static_assert(std::same_as<Wanted, Given>);
}

// ---- Release 1 ----

using hm::Bitmap, hm::File, hm::FileWriter, hm::Flip, hm::Map, hm::MapView, hm::Mask, hm::MaskView,
    hm::Placed, hm::Point, hm::Rect, hm::Transform, hm::Vector;

static_assert(std::same_as<Point, hm_point> && std::same_as<Rect, hm_rect> &&
              std::same_as<Vector, hm_vector>);
static_assert(std::same_as<hm::Status, hm_status> && std::same_as<hm::Image, hm_image>);
static_assert(std::same_as<hm::Island, hm_island> && std::same_as<hm::Contact, hm_contact>);
static_assert(std::same_as<hm::SlideOptions, hm_slide_options> && std::same_as<hm::Slide, hm_slide>);
static_assert(std::same_as<hm::Pair, hm_pair> && std::same_as<hm::Sprite, hm_sprite>);
static_assert(std::same_as<hm::MapLayout, hm_map_layout> &&
              std::same_as<hm::AnimationStep, hm_animation_step>);
static_assert(std::equality_comparable<Point> && std::equality_comparable<Rect> &&
              std::equality_comparable<Vector>);
static_assert(std::regular<Bitmap> && std::regular<hm::Sides>);
static_assert(std::semiregular<Mask> && std::semiregular<MaskView>);
static_assert(std::semiregular<Map> && std::semiregular<MapView>);
static_assert(std::movable<File> && std::movable<FileWriter> && std::movable<hm::Crowd> &&
              std::movable<hm::Islands>);
static_assert(std::default_initializable<FileWriter> && std::default_initializable<hm::Crowd>);
static_assert(std::convertible_to<const Mask&, MaskView> && std::convertible_to<const hm_mask*, MaskView>);
static_assert(std::convertible_to<const Map&, MapView> && std::convertible_to<const hm_map*, MapView>);
static_assert(std::derived_from<hm::Error, std::runtime_error>);

static_assert(hm::max_side == 32767 && hm::no_tile == 0xFFFFFFFF);
static_assert(hm::tile(5) == 5 && hm::tile(5, Flip::x | Flip::diagonal) == 0xA0000005);
static_assert(Flip::none == Flip{0} && Flip::x == Flip{1} && Flip::y == Flip{2} && Flip::turn_180 == Flip{3});
static_assert(Flip::diagonal == Flip{4} && Flip::turn_90 == Flip{5} && Flip::turn_270 == Flip{6});
static_assert(Flip::antidiagonal == Flip{7});
static_assert(int(hm::ChannelOrder::rgba) == 0 && int(hm::ChannelOrder::bgra) == 1);
static_assert(int(hm::Outside::empty) == 0 && int(hm::Outside::solid) == 1);
static_assert(int(hm::Connectivity::four) == 4 && int(hm::Connectivity::eight) == 8);
static_assert(int(hm::Side::open) == 0 && int(hm::Side::solid) == 1 && int(hm::Side::wrap) == 2);
static_assert(Transform{}.flip == Flip::none && Transform{}.scale_x == 1 && Transform{}.scale_y == 1 &&
              Transform{}.degrees == 0);
static_assert(hm::Sides{}.left == hm::Side::open && hm::Animation{}.loops);

// Designated members must come in their order, so these pin the order too.
void values(Point point, Vector pivot, hm::Side side, span<const hm::AnimationStep> steps) {
    is<const char*>(hm::message(HM_OK));
    is<Point>(hm::to_pixel(0.5, 0.5));
    is<hm::Status>(hm::Error(HM_ERROR_DAMAGED).status());

    const hm::PixelRule rule{.alpha_threshold = 1, .keys = {2}, .tolerance = 3};
    is<optional<uint8_t>>(rule.alpha_threshold);
    is<vector<uint32_t>>(rule.keys);
    is<uint8_t>(rule.tolerance);
    is<hm::PixelRule>(hm::PixelRule::alpha());
    is<hm::PixelRule>(hm::PixelRule::alpha(1));
    is<hm::PixelRule>(hm::PixelRule::key({1, 2}));
    is<hm::PixelRule>(hm::PixelRule::key({1, 2}, 3));
    is<hm::PixelRule>(hm::PixelRule::alpha_and_key(1, {2, 3}));
    is<hm::PixelRule>(hm::PixelRule::alpha_and_key(1, {2, 3}, 4));
    is<hm::PixelRule>(hm::PixelRule::full());

    is<float>(Transform{.pivot = pivot, .flip = Flip::x, .scale_x = 2, .scale_y = 2, .degrees = 9}.degrees);
    is<Transform>(Transform{pivot, Flip::x, 2, 2, 9});
    is<hm::Side>(hm::Sides{.left = side, .top = side, .right = side, .bottom = side}.left);
    const Placed<Bitmap> placed{.shape = {}, .offset = point};
    const auto& [shape, offset] = placed;
    is<Bitmap>(shape);
    is<Point>(offset);
    const hm::Outline outline{.points = {point}, .island = 0, .is_hole = false};
    is<vector<Point>>(outline.points);
    is<size_t>(outline.island);
    is<bool>(outline.is_hole);
    const hm::Animation animation{.name = "", .steps = steps, .loops = true};
    is<string_view>(animation.name);
    is<span<const hm::AnimationStep>>(animation.steps);
    is<uint32_t>(animation.frame_at(uint64_t{1} << 40));
}

void making_bitmaps(hm_bitmap* handle, const uint8_t* bytes, const void* pixels, const hm::Image& image) {
    is<Bitmap>(Bitmap(1, 1));
    is<Bitmap>(Bitmap(1, 1, true));
    is<Bitmap>(Bitmap::adopt(handle));
    is<Bitmap>(Bitmap::from_bytes(bytes, 1, 1, 1));
    is<Bitmap>(Bitmap::from_bits(bytes, 1, 1, 1));
    is<Bitmap>(Bitmap::from_pixels(pixels, 1, 1, 4));
    is<Bitmap>(Bitmap::from_pixels(pixels, 1, 1, 4, hm::ChannelOrder::bgra, hm::PixelRule::full()));
    is<Bitmap>(Bitmap::from_threshold(image, 0xFFFFFF, 0));
    is<Bitmap>(Bitmap::from_threshold(image, image, 0));
}

void reading_bitmaps(const Bitmap& bitmap, Rect area, uint8_t* bytes, void* pixels) {
    is<const hm_bitmap*>(bitmap.handle());
    is<int32_t>(bitmap.width());
    is<int32_t>(bitmap.height());
    is<Rect>(bitmap.rect());
    is<bool>(bitmap.get(0, 0));
    is<int64_t>(bitmap.count());
    is<Rect>(bitmap.bounds());
    is<optional<Vector>>(bitmap.centroid());
    is<double>(bitmap.angle());
    is<uint64_t>(bitmap.hash());
    is<span<const uint64_t>>(bitmap.row(0));
    is<vector<uint8_t>>(bitmap.to_bytes());
    bitmap.to_bytes(bytes, 1);
    bitmap.to_bits(bytes, 1);
    bitmap.to_pixels(pixels, 4, 1, 0);

    is<Bitmap>(bitmap.cropped(area));
    is<Bitmap>(bitmap.flipped(Flip::x));
    is<Bitmap>(bitmap.scaled(2, 2));
    is<Placed<Bitmap>>(bitmap.transformed({.degrees = 9}));
    is<Placed<Bitmap>>(bitmap.convolve(bitmap));
    is<Bitmap>(bitmap.region(0, 0));
    is<Bitmap>(bitmap.region(0, 0, hm::Connectivity::eight));
    is<vector<hm::Outline>>(bitmap.outlines());
    is<vector<hm::Outline>>(bitmap.outlines(hm::Connectivity::four));
    is<vector<hm::Outline>>(bitmap.border_pixels());
    is<hm::Islands>(bitmap.islands(hm::Connectivity::four));

    const hm::Islands islands = bitmap.islands();
    is<size_t>(islands.size());
    is<bool>(islands.empty());
    is<const hm::Island*>(islands.begin());
    is<const hm::Island*>(islands.end());
    is<hm::Island>(islands[0]);
    is<Bitmap>(islands.bitmap(0));
}

void changing_bitmaps(Bitmap& bitmap, const Bitmap& other, Rect area) {
    is<hm_bitmap*>(bitmap.handle());
    bitmap.set(0, 0);
    bitmap.set(0, 0, false);
    bitmap.fill(area);
    bitmap.fill({0, 0, 1, 1}, false);
    bitmap.fill(true);
    bitmap.invert();
    bitmap.draw(other);
    bitmap.draw(other, 1, 1);
    bitmap.erase(other);
    bitmap.erase(other, 1, 1);
    bitmap.intersect(other);
    bitmap.intersect(other, 1, 1);
    bitmap.grow(1);
    bitmap.shrink(1);
    bitmap.shrink(1, hm::Outside::solid);
    bitmap.despeckle(2);
    bitmap.fill_holes(2);
}

/// An owner or a view, of a mask or of a map.
template <class Solid>
void queries(const Solid& solid, const Mask& body, Point from, Point to) {
    is<Rect>(solid.bounds());
    is<bool>(solid.get(0, 0));
    is<bool>(hm::overlap(solid, body, 1, 1));
    is<bool>(hm::overlap(solid, {0, 0, 1, 1}));
    is<int64_t>(hm::overlap_area(solid, body, 1, 1));
    is<optional<Point>>(hm::overlap_point(solid, body, 1, 1));
    is<optional<Vector>>(hm::overlap_normal(solid, body, 1, 1));
    is<optional<hm::Contact>>(hm::sweep(solid, body, from, to));
    is<optional<hm::Contact>>(hm::raycast(solid, from, to));
    is<optional<Point>>(hm::push_out(solid, body, from, 8));
    is<hm::Slide>(hm::move_and_slide(solid, body, from, to));
    is<hm::Slide>(hm::move_and_slide(solid, body, from, to, {.step_height = 1, .snap_distance = 1}));
}

template <class AnyMask>
void reading_masks(const AnyMask& mask, uint8_t* bytes) {
    is<const hm_mask*>(mask.handle());
    is<int32_t>(mask.width());
    is<int32_t>(mask.height());
    is<int64_t>(mask.count());
    mask.to_bytes(bytes, 1);
    is<Bitmap>(mask.to_bitmap());
    is<Placed<Mask>>(mask.transformed({.degrees = 9}));
    is<Bitmap>(hm::overlap_bitmap(mask, mask, 1, 1));
    queries(mask, Mask(), {}, {});
}

void masks(const Bitmap& bitmap, MaskView view, uint8_t* bytes, const void* pixels, hm::Crowd& crowd) {
    reading_masks(view, bytes);
    reading_masks(Mask(bitmap), bytes);
    is<bool>(static_cast<bool>(view));
    is<Mask>(Mask(view));
    is<Mask>(Mask::from_bytes(bytes, 1, 1, 1));
    is<Mask>(Mask::from_pixels(pixels, 1, 1, 4));
    is<Mask>(Mask::from_pixels(pixels, 1, 1, 4, hm::ChannelOrder::bgra, hm::PixelRule::full()));
    const vector<hm::Sprite> sprites{hm::sprite(view, 0, 0), hm::sprite(view, 0, 0, 1, 2)};
    is<span<const hm::Pair>>(crowd.find_hits(sprites));
}

template <class AnyMap>
void reading_maps(const AnyMap& map, MaskView mask, Rect area, uint8_t* bytes) {
    is<const hm_map*>(map.handle());
    is<hm::MapLayout>(map.layout());
    is<Rect>(map.extent());
    is<hm::Sides>(map.sides());
    is<MaskView>(map.cell(0, 0));
    map.to_bytes(area, bytes, 1);
    is<Bitmap>(map.to_bitmap(area));
    is<optional<Point>>(hm::find_free(map, mask, area, 1, uint64_t{1} << 40));
    is<Bitmap>(hm::free_positions(map, mask, area, 1));
    queries(map, Mask(), {}, {});
}

void maps(MapView view, const hm::MapLayout& layout, const vector<uint32_t>& tiles, MaskView mask,
          uint8_t* bytes) {
    Map map(view);
    reading_maps(view, mask, {}, bytes);
    reading_maps(map, mask, {}, bytes);
    is<bool>(static_cast<bool>(view));
    is<Map>(Map(layout));
    is<Map>(Map(layout, vector<MaskView>(), tiles));
    is<Map>(Map(layout, vector<Mask>(), tiles));
    is<Map>(Map(layout, vector<Bitmap>(), tiles));
    is<hm_map*>(map.handle());
    map.set_sides({.left = hm::Side::wrap});
    map.carve(mask, 0, 0);
    map.stamp(mask, 0, 0);
    map.set_cell(0, 0, {});
    map.set_cell(0, 0, mask, Flip::x);
}

void reading_files(const File& file, const string& name, const vector<uint8_t>& bytes, hm::Status* status) {
    is<optional<File>>(File::open(name));
    is<optional<File>>(File::open("game.hitmask", status));
    is<optional<File>>(File::load(bytes));
    is<optional<File>>(File::load(bytes, status));
    is<optional<File>>(File::load(bytes.data(), bytes.size()));
    is<optional<File>>(File::load(bytes.data(), bytes.size(), status));
    is<const hm_file*>(file.handle());
    is<uint32_t>(file.layer_count());
    is<string_view>(file.layer_name(0));
    is<uint32_t>(file.layer_color(0));
    is<uint32_t>(file.sheet_count());
    is<string_view>(file.sheet_name(0));
    is<uint32_t>(file.frame_count(0));
    is<string_view>(file.frame_name(0, 0));
    is<Vector>(file.frame_pivot(0, 0));
    is<uint32_t>(file.frame_duration(0, 0));
    is<MaskView>(file.mask(0, 0));
    is<MaskView>(file.mask(0, 0, 0));
    is<vector<MaskView>>(file.masks(0));
    is<vector<MaskView>>(file.masks(0, 0));
    is<uint32_t>(file.animation_count(0));
    is<hm::Animation>(file.animation(0, 0));
    is<uint32_t>(file.map_count());
    is<string_view>(file.map_name(0));
    is<MapView>(file.map(0));
    is<MapView>(file.map(0, 0));
    is<optional<uint32_t>>(file.find_layer(name));
    is<optional<uint32_t>>(file.find_sheet(name));
    is<optional<uint32_t>>(file.find_frame(0, name));
    is<optional<uint32_t>>(file.find_animation(0, name));
    is<optional<uint32_t>>(file.find_map(name));
}

void writing_files(FileWriter& writer, const string& name, const vector<Bitmap>& layers,
                   const vector<hm::AnimationStep>& steps) {
    writer.add_layer(name);
    writer.add_layer(name, 0xFF8000);
    writer.add_sheet(name);
    writer.add_frame(name, layers);
    writer.add_frame(name, layers, {0.5F, 0.5F}, 100);
    writer.add_animation(name, steps);
    writer.add_animation(name, steps, false);
    writer.add_map(name, vector<MapView>());
    writer.add_map(name, vector<Map>());
    is<vector<uint8_t>>(writer.bytes());
}

// ---- Release 2 ----

using hm::Character, hm::Obstacle, hm::PoseView, hm::Role, hm::ShapeKind;

static_assert(std::same_as<hm::PairTest, hm_pair_test> && std::derived_from<hm::Touch, hm_touch>);
static_assert(std::semiregular<Obstacle> && std::semiregular<hm::Touch> && std::semiregular<hm::MoveResult>);
static_assert(std::copyable<PoseView> && std::copyable<Character>);
static_assert(std::regular<hm::Property> && std::regular<hm::NamedShape> && std::regular<hm::NamedPoint>);
static_assert(Role::solid == Role{0} && Role::one_way == Role{1} && Role::sensor == Role{2} &&
              Role::ladder == Role{3});
static_assert(ShapeKind::box == ShapeKind{0} && ShapeKind::circle == ShapeKind{1} &&
              ShapeKind::capsule == ShapeKind{2});
static_assert(hm::MoveOptions{}.step_height == 0 && hm::MoveOptions{}.snap_distance == 0 &&
              hm::MoveOptions{}.corner_nudge == 0 && !hm::MoveOptions{}.drop_through);

struct Pool {
    void* allocate(size_t size, size_t alignment);
    void deallocate(void* block, size_t size, size_t alignment);
};

void beside_c(Pool& pool, hm_mask* handle) {
    hm::set_allocator(pool);
    hm::reset_allocator();
    is<Mask>(Mask::adopt(handle));
    is<hm_transform>(Transform{}.plain());
    is<hm_sides>(hm::Sides{}.plain());
}

template <class First, class Second>
void posed_queries(const First& a, const Second& b) {
    is<bool>(hm::overlap(a, b, 1, 1));
    is<int64_t>(hm::overlap_area(a, b, 1, 1));
    is<optional<Point>>(hm::overlap_point(a, b, 1, 1));
}

void poses(const Mask& mask, const Map& map) {
    const PoseView pose(mask, {.degrees = 9});
    is<const hm_mask*>(pose.handle());
    is<const hm_transform*>(pose.transform());
    posed_queries(pose, pose);
    posed_queries(mask, pose);
    posed_queries(pose, mask);
    posed_queries(map, pose);
}

void many_sprites(MaskView mask, hm::Crowd& crowd, const vector<hm::Sprite>& sprites,
                  const vector<optional<Transform>>& transforms) {
    const auto on_hit = [](auto index) { is<size_t>(index); };
    const vector<hm::PairTest> tests{hm::pair_test(mask, mask, 1, 1)};
    hm::overlap_pairs(tests, on_hit);
    hm::overlap_sprites(sprites[0], sprites, on_hit);
    is<span<const hm::Pair>>(crowd.find_hits(sprites, transforms));
}

void mover(const Mask& mask, const Map& map, Point from, Point to, vector<hm::Touch>& touches) {
    vector<Obstacle> obstacles{{map},  {map, Role::ladder},  {map, Role::solid, from},
                               {mask}, {mask, Role::ladder}, {mask, Role::solid, from}};
    obstacles[0].move_to(to);
    const Obstacle& first = obstacles[0];
    is<MapView>(first.map());
    is<MaskView>(first.mask());
    is<Role>(first.role());
    is<Point>(first.at());
    is<optional<Point>>(hm::push_out(obstacles, mask, from, 8));
    is<hm::MoveResult>(hm::move(obstacles, mask, from, to));

    const hm::MoveResult result = hm::move(
        obstacles, mask, from, to,
        {.step_height = 1, .snap_distance = 1, .corner_nudge = 1, .drop_through = true, .touches = touches});
    is<Point>(result.position);
    is<optional<hm::Ground>>(result.ground);
    is<optional<hm::Blocker>>(result.blocked_x);
    is<optional<hm::Blocker>>(result.blocked_y);
    is<bool>(result.stuck);
    is<uint64_t>(result.touched_bits);
    is<uint64_t>(result.touching_bits);
    is<bool>(result.touched(0));
    is<bool>(result.touching(0));
    is<uint32_t>(result.ground->obstacle);
    is<Point>(result.ground->pixel);
    is<Vector>(result.ground->normal);
    is<uint32_t>(result.blocked_x->obstacle);
    is<Point>(result.blocked_x->pixel);
}

void levels(const File& file, const string& name, Point at) {
    is<Role>(file.layer_role(0));
    is<Point>(file.map_place(0));
    is<vector<Obstacle>>(file.obstacles(0));
    is<vector<Obstacle>>(file.obstacles(0, at));
    is<optional<string_view>>(file.frame_property(0, 0, name));
    is<vector<hm::Property>>(file.frame_properties(0, 0));
    is<optional<string_view>>(file.property_at(0, 0, at.x, at.y, name));
    const optional<hm::Tile> tile = file.tile_at(0, 0, at.x, at.y);
    is<uint32_t>(tile->sheet);
    is<uint32_t>(tile->frame);
    is<Point>(tile->cell);
}

void characters(const File& file, const Map& map, Point at) {
    is<Placed<MaskView>>(file.whole_mask(0, 0));
    is<Placed<MaskView>>(file.whole_mask(0, 0, 0));
    is<vector<hm::NamedShape>>(file.shapes(0, 0));
    is<vector<hm::NamedShape>>(file.shapes(0, 0, 0));
    is<vector<hm::NamedPoint>>(file.points(0, 0));
    const Character character(file, 0, 0, at, Flip::x, 9);
    is<bool>(character.hits(0, {file, 0, 0}, 0));
    is<bool>(character.hits(0, map));
    is<optional<Point>>(character.hit_point(0, character, 0));
    is<Rect>(character.bounds(0));
    is<optional<Vector>>(character.point("hand"));
    is<Point>(character.corner());
}

void writing_more(FileWriter& writer, const string& name, const Bitmap& bitmap, Point at, Rect area) {
    const hm::Property property{.name = name, .text = name};
    const hm::NamedShape shape{.name = name, .kind = ShapeKind::box, .bounds = area};
    const hm::NamedPoint point{.name = name, .at = {0.5F, 0.5F}};
    const hm::Origin origin{.sheet = 0, .frame = 0, .properties = {property}};
    const hm::Pile pile{.below = 0, .piece = 0, .origin = 0};
    is<string>(property.name);
    is<string>(property.text);
    is<string>(shape.name);
    is<string>(point.name);
    writer.add_layer(name, 0xFF8000, Role::ladder);
    writer.add_frame_property(name, name);
    writer.set_whole_mask(0, bitmap, at);
    writer.add_shape(0, shape);
    writer.add_point(point);
    writer.set_map_place(at);
    writer.set_map_sides(0, {.left = hm::Side::wrap});
    writer.add_map_piles(
        0, {.grid = area, .cells = {1}, .piles = {pile}, .pieces = {bitmap}, .origins = {origin}});
}

} // namespace released
