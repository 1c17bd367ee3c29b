// Whole masks, shapes and points in a file, and frames that stand on their pivots.
#include "counted_memory.hpp"
#include "file_bytes.hpp"
#include "plain.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <set>

namespace hitmask::test {
namespace {

enum FighterSection { whole_masks = 3, shapes, points };

uint32_t bits_of(float value) {
    return std::bit_cast<uint32_t>(value);
}

/// As the manual's page on the format lays them out: a frame of 2 x 1 whose punch goes on for 3 pixels more.
Sections fighter_sections() {
    return {Section{"LAYR"}.numbers({1}).text("attack").numbers({0}),
            Section{"MASK"}.numbers({2, 2, 1, 4, 1}).bytes({2, 15}),
            Section{"SHET"}.text("fox").numbers({1}).text("punch").numbers({bits_of(1), bits_of(1), 0, 0, 0}),
            Section{"WHOL"}.numbers({1, 0, 0, 1, 1, 0}),
            Section{"SHAP"}.numbers({1, 0, 0, HM_SHAPE_CAPSULE}).text("fist").numbers({1, 0, 4, 1}),
            Section{"PNTS"}.numbers({1, 0}).text("muzzle").numbers({bits_of(4.5F), bits_of(0.5F)})};
}

FileWriter writer_with_punch() {
    FileWriter writer;
    writer.add_layer("attack");
    writer.add_sheet("fox");
    const Bitmap inside = picture({".#"});
    writer.add_frame("punch", {&inside, 1}, {1, 1});
    return writer;
}

TEST(Characters, TheWriterGivesTheBytesOfTheManual) {
    FileWriter writer = writer_with_punch();
    writer.set_whole_mask(0, picture({"####"}), {1, 0});
    writer.add_shape(0, {"fist", ShapeKind::capsule, {1, 0, 4, 1}});
    writer.add_point({"muzzle", {4.5F, 0.5F}});
    EXPECT_EQ(writer.bytes(), file_of(fighter_sections()));
}

TEST(Characters, AFileGivesWhatWasWritten) {
    const File file = File::load(file_of(fighter_sections())).value();
    EXPECT_EQ(file.mask(0, 0).to_bitmap(), picture({".#"}));
    EXPECT_EQ(file.whole_mask(0, 0).shape.to_bitmap(), picture({"####"}));
    EXPECT_EQ(file.whole_mask(0, 0).offset, (Point{1, 0}));
    EXPECT_EQ(file.shapes(0, 0), (std::vector<NamedShape>{{"fist", ShapeKind::capsule, {1, 0, 4, 1}}}));
    EXPECT_EQ(file.points(0, 0), (std::vector<NamedPoint>{{"muzzle", {4.5F, 0.5F}}}));
    EXPECT_EQ(hm_file_shape_count(file.handle(), 0, 0, 0), 1U);
    EXPECT_EQ(hm_file_point_count(file.handle(), 0, 0), 1U);
    EXPECT_FALSE(file.whole_mask(0, 1).shape || file.whole_mask(0, 0, 1).shape ||
                 file.whole_mask(1, 0).shape);
    EXPECT_TRUE(file.shapes(0, 0, 1).empty() && file.points(0, 1).empty());

    const File plain = File::load(writer_with_punch().bytes()).value();
    EXPECT_EQ(plain.whole_mask(0, 0).shape.handle(), plain.mask(0, 0).handle());
    EXPECT_EQ(plain.whole_mask(0, 0).offset, Point{});
}

TEST(Characters, ReachAndPointsMirrorAboutThePivot) {
    const File file = File::load(file_of(fighter_sections())).value();
    const Character right(file, 0, 0, {100, 50});
    const Character left(file, 0, 0, {100, 50}, Flip::x);
    EXPECT_EQ(right.corner(), (Point{99, 49}));
    EXPECT_EQ(right.bounds(0), (Rect{100, 49, 4, 1}));
    EXPECT_EQ(left.bounds(0), (Rect{96, 49, 4, 1}));
    EXPECT_EQ(right.point("muzzle"), (Vector{103.5F, 49.5F}));
    EXPECT_EQ(left.point("muzzle"), (Vector{96.5F, 49.5F}));
    EXPECT_EQ(Character(file, 0, 0, {100, 50}, Flip::none, 90).point("muzzle"), (Vector{100.5F, 53.5F}));
    EXPECT_FALSE(right.point("hand"));
    EXPECT_TRUE(right.hits(0, {file, 0, 0, {107, 50}, Flip::x}, 0));
    EXPECT_FALSE(right.hits(0, {file, 0, 0, {108, 50}, Flip::x}, 0));
    EXPECT_FALSE(Character(file, 0, 0, {INT32_MIN, 0}).hits(0, {file, 0, 0, {INT32_MAX, 0}}, 0));
    EXPECT_FALSE(hm_character_hits(nullptr, 0, nullptr, 0));
    EXPECT_FALSE(Character(file, 0, 0, {100, 50}, static_cast<Flip>(8)).hits(0, right, 0));
}

TEST(Characters, ReachIsTheSameBothWaysFromTheMiddleOfAPixel) {
    FileWriter writer;
    writer.add_layer("body");
    writer.add_sheet("odd");
    const Bitmap body = picture({"###"});
    writer.add_frame("", {&body, 1}, {1.5F, 1});
    const File file = File::load(writer.bytes()).value();
    EXPECT_EQ(Character(file, 0, 0, {0, 1}).bounds(0), (Rect{-2, 0, 3, 1}));
    EXPECT_EQ(Character(file, 0, 0, {0, 1}, Flip::x).bounds(0), (Rect{-1, 0, 3, 1}));
}

struct Drawn {
    Placed<Bitmap> whole;
    Vector pivot;
};

using PixelSet = std::set<std::pair<int32_t, int32_t>>;

/// As (y, x), so that the first is the topmost.
PixelSet pixels_in_world(const Drawn& drawn, Point at, Flip flip, float degrees) {
    const Point offset = drawn.whole.offset;
    const Vector pivot{std::floor(drawn.pivot.x + 0.5F) - float(offset.x),
                       std::floor(drawn.pivot.y + 0.5F) - float(offset.y)};
    const Placed<Bitmap> posed =
        plainly_transformed(drawn.whole.shape, {.pivot = pivot, .flip = flip, .degrees = degrees});
    PixelSet pixels;
    for (const Point pixel : solid_pixels(posed.shape)) {
        pixels.emplace(at.y - int32_t(std::floor(drawn.pivot.y + 0.5)) + offset.y + posed.offset.y + pixel.y,
                       at.x - int32_t(std::floor(drawn.pivot.x + 0.5)) + offset.x + posed.offset.x + pixel.x);
    }
    return pixels;
}

TEST(Characters, HitsAreThoseOfAPlainLoopAndAllocateNothing) {
    Dice dice(130);
    FileWriter writer;
    writer.add_layer("body");
    writer.add_sheet("crowd");
    std::vector<Drawn> frames;
    for (int frame = 0; frame < 40; ++frame) {
        const Drawn drawn{{dice.shape(40), dice.point(-20, 10)},
                          {float(dice.roll(0, 64)) / 4, float(dice.roll(0, 32)) / 2}};
        const Bitmap inside =
            drawn.whole.shape.cropped({-drawn.whole.offset.x, -drawn.whole.offset.y, 16, 16});
        writer.add_frame("", {&inside, 1}, drawn.pivot);
        writer.set_whole_mask(0, drawn.whole.shape, drawn.whole.offset);
        frames.push_back(drawn);
    }
    const File file = File::load(writer.bytes()).value();
    const Level level = random_level(dice);
    const Map map = level.build();
    const Plane ground = plane_of(level);
    const auto random_character = [&] {
        const auto frame = static_cast<uint32_t>(dice.roll(0, 39));
        const Point at = dice.point(-15, 15);
        const auto flip = static_cast<Flip>(dice.roll(0, dice.one_in(4) ? 7 : 1));
        const float degrees = dice.one_in(4) ? float(dice.roll(0, 359)) : 0;
        return std::pair(Character(file, 0, frame, at, flip, degrees),
                         pixels_in_world(frames[frame], at, flip, degrees));
    };
    int hits = 0;
    for (int round = 0; round < 600; ++round) {
        const auto [a, a_pixels] = random_character();
        const auto [b, b_pixels] = random_character();
        const Rect bounds = a.bounds(0);
        std::optional<Point> first;
        bool on_ground = false;
        for (const auto& [y, x] : a_pixels) {
            first = !first && b_pixels.contains({y, x}) ? Point{x, y} : first;
            on_ground = on_ground || ground(x, y);
            ASSERT_TRUE(x >= bounds.x && x < bounds.x + bounds.width && y >= bounds.y &&
                        y < bounds.y + bounds.height);
        }
        const int64_t allocations = allocation_count();
        ASSERT_EQ(a.hits(0, b, 0), first.has_value()) << round;
        ASSERT_EQ(a.hit_point(0, b, 0), first) << round;
        ASSERT_EQ(a.hits(0, map), on_ground) << round;
        ASSERT_EQ(allocation_count(), allocations);
        hits += first ? 1 : 0;
    }
    EXPECT_GT(hits, 50);
}

TEST(Characters, EachBrokenRuleIsRefused) {
    const auto status_with = [](FighterSection section, size_t offset, uint8_t value) {
        Sections sections = fighter_sections();
        sections[section].content.at(offset) = value;
        return status_of(file_of(sections));
    };
    EXPECT_EQ(status_with(whole_masks, 4, 1), HM_ERROR_DAMAGED) << "no such frame";
    EXPECT_EQ(status_with(whole_masks, 8, 1), HM_ERROR_DAMAGED) << "no such layer";
    EXPECT_EQ(status_with(whole_masks, 12, 2), HM_ERROR_DAMAGED) << "no such mask";
    EXPECT_EQ(status_with(whole_masks, 17, 0x80), HM_ERROR_DAMAGED) << "too far from the frame";
    EXPECT_EQ(status_with(shapes, 12, 99), HM_OK) << "a kind of a later version";
    EXPECT_EQ(status_with(shapes, 12, HM_SHAPE_CIRCLE), HM_ERROR_DAMAGED) << "a circle that is not round";
    EXPECT_EQ(status_with(shapes, 32, 0), HM_ERROR_DAMAGED) << "no area";
    EXPECT_EQ(status_with(points, 4, 1), HM_ERROR_DAMAGED) << "no such frame";
    EXPECT_EQ(status_with(points, 21, 0x7F), HM_ERROR_DAMAGED) << "not a number";
    Sections sections = fighter_sections();
    std::swap(sections[shapes], sections[points]);
    EXPECT_EQ(status_of(file_of(sections)), HM_ERROR_DAMAGED) << "out of order";
    sections = fighter_sections();
    sections[whole_masks] = Section{"WHOL"}.numbers({2, 0, 0, 1, 1, 0, 0, 0, 1, 1, 0});
    EXPECT_EQ(status_of(file_of(sections)), HM_ERROR_DAMAGED) << "two for one frame and layer";
}

TEST(Characters, TheWriterRefusesNonsenseAndCarriesOn) {
    EXPECT_THROW(FileWriter().add_point({"muzzle", {}}), Error);
    FileWriter writer = writer_with_punch();
    const Bytes before = writer.bytes();
    EXPECT_THROW(writer.set_whole_mask(1, disc(5), {}), Error);
    EXPECT_THROW(writer.set_whole_mask(0, disc(5), {40'000, 0}), Error);
    EXPECT_THROW(writer.add_shape(0, {"oval", ShapeKind::circle, {0, 0, 2, 3}}), Error);
    EXPECT_THROW(writer.add_shape(0, {"odd", static_cast<ShapeKind>(3), {0, 0, 2, 2}}), Error);
    EXPECT_THROW(writer.add_point({"lost", {NAN, 0}}), Error);
    EXPECT_EQ(writer.bytes(), before);
    writer.set_whole_mask(0, disc(5), {});
    EXPECT_THROW(writer.set_whole_mask(0, disc(6), {}), Error);
}

} // namespace
} // namespace hitmask::test
