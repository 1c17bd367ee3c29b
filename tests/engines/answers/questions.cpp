// Seeded questions about a random file, with the library's answers. No call has two arguments that roll the
// dice, since compilers evaluate those in different orders.
#include "questions.hpp"

namespace hitmask::test {
namespace {

/// A value, and how a reader of the JSON finds or makes it.
template <class Value>
struct Given {
    Value value;
    Json json;
};

struct Question {
    Json given;
    Json answer;
};

class Questioner {
public:
    Questioner(const File& file, Dice& dice) : file_(file), dice_(dice) {}

    Question on_mask() { return on_solid(any_mask(), 14); }
    Question on_map() { return on_solid(any_map(), 130); }
    Question posed_on_mask();
    Question posed_on_map();
    Question mover();
    Question crowd();
    Question characters();
    Question tile();
    Question edit();

private:
    uint32_t below(int32_t count) { return static_cast<uint32_t>(dice_.roll(0, count - 1)); }

    /// [sheet, frame, layer]
    Given<MaskView> any_mask() {
        const uint32_t at[] = {below(sheet_count), below(frame_count), below(layer_count)};
        return {file_.mask(at[0], at[1], at[2]), Json::array(at[0], at[1], at[2])};
    }
    /// [map, layer]
    Given<MapView> any_map() {
        const uint32_t at[] = {below(map_count), below(layer_count)};
        return {file_.map(at[0], at[1]), Json::array(at[0], at[1])};
    }
    /// [pivot, flips x, flips y, scales, degrees]
    Given<Transform> any_transform() {
        const Vector pivot{fraction(dice_, 0, 30), fraction(dice_, 0, 30)};
        const uint32_t flip = below(4);
        const Vector scale =
            dice_.one_in(2) ? Vector{1, 1} : Vector{fraction(dice_, 1, 2), fraction(dice_, 1, 4) / 2};
        const float degrees = any_angle();
        return {{pivot, static_cast<Flip>(flip), scale.x, scale.y, degrees},
                Json::array(pivot, (flip & 1) != 0, (flip & 2) != 0, scale, degrees)};
    }
    float any_angle() { return dice_.one_in(2) ? 0 : fraction(dice_, -400, 400); }
    /// [sheet, frame, at, flips x, flips y, degrees]
    Given<Character> any_character() {
        const uint32_t at[] = {below(sheet_count), below(frame_count), below(4)};
        const Point place = dice_.point(-15, 15);
        const float degrees = any_angle();
        return {{file_, at[0], at[1], place, static_cast<Flip>(at[2]), degrees},
                Json::array(at[0], at[1], place, (at[2] & 1) != 0, (at[2] & 2) != 0, degrees)};
    }

    template <class Solid>
    Question on_solid(const Given<Solid>& solid, int32_t reach) {
        const Solid a = solid.value;
        const auto [b, body] = any_mask();
        const Point from = dice_.point(-2 * reach, 2 * reach);
        const Point at = dice_.point(-reach / 2, reach);
        const Rect area = dice_.rect(-reach / 2, reach, 30);
        return {Json::array(solid.json, body, from, at, area),
                Json::array(overlaps(a, b, at), overlap_normal(a, b, at.x, at.y), sweep(a, b, from, at),
                            raycast(a, from, at), push_out(a, b, at, 9), a.get(at.x, at.y), overlap(a, area),
                            a.bounds())};
    }
    static Json overlaps(const auto& a, const auto& b, Point at) {
        return Json::array(overlap(a, b, at.x, at.y), overlap_area(a, b, at.x, at.y),
                           overlap_point(a, b, at.x, at.y));
    }

    const File& file_;
    Dice& dice_;
};

Question Questioner::posed_on_mask() {
    const Given<MaskView> masks[] = {any_mask(), any_mask()};
    const Given<Transform> transforms[] = {any_transform(), any_transform()};
    const Point at = dice_.point(-20, 20);
    const PoseView a(masks[0].value, transforms[0].value);
    const PoseView b(masks[1].value, transforms[1].value);
    const Placed<Mask> built = masks[0].value.transformed(transforms[0].value);
    return {Json::array(masks[0].json, transforms[0].json, masks[1].json, transforms[1].json, at),
            Json::array(overlaps(a, b, at), overlaps(masks[0].value, b, at), overlaps(a, masks[1].value, at),
                        built.shape.bounds(), built.shape.count(), built.offset)};
}

Question Questioner::posed_on_map() {
    const Given<MapView> map = any_map();
    const Given<MaskView> mask = any_mask();
    const Given<Transform> transform = any_transform();
    const Point at = dice_.point(-130, 130);
    return {Json::array(map.json, mask.json, transform.json, at),
            overlaps(map.value, PoseView(mask.value, transform.value), at)};
}

Question Questioner::mover() {
    const uint32_t map = below(map_count);
    const Given<MaskView> masks[] = {any_mask(), any_mask()};
    const Point level_at = dice_.point(-9, 9);
    const Point crate_at = dice_.point(-40, 40);
    const Point from = dice_.point(-90, 90);
    const Point to = dice_.point(-90, 90);
    std::vector<Obstacle> obstacles = file_.obstacles(map, level_at);
    obstacles.emplace_back(masks[0].value, Role::solid, crate_at);
    std::vector<Touch> touches(obstacles.size());
    const MoveOptions options{dice_.roll(0, 4), dice_.roll(0, 4), dice_.roll(0, 4), dice_.one_in(3), touches};
    const MoveResult result = move(obstacles, masks[1].value, from, to, options);

    const auto blocker = [](const std::optional<Blocker>& found) {
        return found ? Json::array(found->obstacle, found->pixel) : Json();
    };
    const std::optional<Ground>& ground = result.ground;
    std::vector<Json> touched;
    for (size_t index = 0; index < touches.size(); ++index) {
        if (touches[index].touched) {
            touched.push_back(Json::array(index, touches[index].pixel, touches[index].touching));
        }
    }
    return {Json::array(map, level_at, masks[0].json, crate_at, masks[1].json, from, to,
                        Json::array(options.step_height, options.snap_distance, options.corner_nudge,
                                    options.drop_through)),
            Json::array(result.position,
                        ground ? Json::array(ground->obstacle, ground->pixel, ground->normal) : Json(),
                        blocker(result.blocked_x), blocker(result.blocked_y), result.stuck, touched,
                        push_out(obstacles, masks[1].value, from, 9))};
}

Question Questioner::crowd() {
    std::vector<Sprite> sprites;
    std::vector<std::optional<Transform>> transforms;
    const Json given = Json::array_of(below(20), [&](uint32_t) {
        const Given<MaskView> mask = any_mask();
        const Given<Transform> transform = any_transform();
        const Point at = dice_.point(-50, 50);
        // The highest bit is where a signed number goes wrong.
        const uint32_t bits[] = {below(4) << 30, below(4) << 30};
        sprites.push_back(sprite(mask.value, at.x, at.y, bits[0], bits[1]));
        transforms.push_back(dice_.one_in(4) ? std::optional(transform.value) : std::nullopt);
        return Json::array(mask.json, transforms.back() ? transform.json : Json(), at, bits[0], bits[1]);
    });
    Crowd memory;
    const std::span<const Pair> pairs = memory.find_hits(sprites, transforms);
    const auto pair = [&](uint32_t index) { return Json::array(pairs[index].first, pairs[index].second); };
    return {Json::array(given), Json::array_of(pairs.size(), pair)};
}

Question Questioner::characters() {
    const Given<Character> both[] = {any_character(), any_character()};
    const uint32_t layers[] = {below(layer_count), below(layer_count)};
    const Given<MapView> map = any_map();
    const Character& a = both[0].value;
    return {Json::array(both[0].json, layers[0], both[1].json, layers[1], map.json),
            Json::array(a.hits(layers[0], both[1].value, layers[1]),
                        a.hit_point(layers[0], both[1].value, layers[1]), a.hits(layers[0], map.value),
                        a.bounds(layers[0]), a.point("hand"), a.corner())};
}

Question Questioner::tile() {
    const uint32_t map = below(map_count);
    const uint32_t layer = below(layer_count);
    Point at = dice_.point(-120, 160);
    // Most pixels have no tile.
    for (int32_t left = dice_.roll(0, 9); left > 0 && !file_.tile_at(map, layer, at.x, at.y); --left) {
        at = dice_.point(-120, 160);
    }
    const std::optional<Tile> found = file_.tile_at(map, layer, at.x, at.y);
    return {Json::array(map, layer, at),
            Json::array(found ? Json::array(found->sheet, found->frame, found->cell) : Json(),
                        file_.property_at(map, layer, at.x, at.y, "class"),
                        file_.property_at(map, layer, at.x, at.y, "höhe"))};
}

Question Questioner::edit() {
    const Given<MapView> original = any_map();
    const Given<MaskView> mask = any_mask();
    const Point hole = dice_.point(-60, 60);
    const Point heap = dice_.point(-60, 60);
    const Point cell = dice_.point(-2, 2);
    const uint32_t seed = below(1000);
    const Rect area{-80, -70, 170, 160};
    Map map(original.value);
    map.carve(mask.value, hole.x, hole.y);
    map.stamp(mask.value, heap.x, heap.y);
    map.set_cell(cell.x, cell.y, {});
    return {Json::array(original.json, mask.json, hole, heap, cell, area, seed),
            Json::array(map.to_bitmap(area).count(), find_free(map, mask.value, area, 2, seed),
                        original.value.to_bitmap(area).count())};
}

} // namespace

std::vector<Json> ask_questions(const File& file, Dice& dice) {
    const std::pair<std::string_view, Question (Questioner::*)()> kinds[] = {
        {"on_mask", &Questioner::on_mask},
        {"on_map", &Questioner::on_map},
        {"posed_on_mask", &Questioner::posed_on_mask},
        {"posed_on_map", &Questioner::posed_on_map},
        {"mover", &Questioner::mover},
        {"crowd", &Questioner::crowd},
        {"characters", &Questioner::characters},
        {"tile", &Questioner::tile},
        {"edit", &Questioner::edit}};
    Questioner questioner(file, dice);
    std::vector<Json> lines;
    for (int round = 0; round < 300; ++round) {
        for (const auto& [kind, ask] : kinds) {
            const Question question = (questioner.*ask)();
            lines.push_back(Json::array(kind, question.given, question.answer));
        }
    }
    return lines;
}

} // namespace hitmask::test
