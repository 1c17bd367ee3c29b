// Hashes the results of many seeded queries. Every compiler, processor and kernel must give the pinned value,
// so that replays and lockstep games agree. It needs no test framework, so it also runs cross-compiled.
#include "shapes.hpp"

#include <bit>
#include <cinttypes>
#include <cstdio>

namespace {

using namespace hitmask;

constexpr uint64_t pinned_hash = 0x05FB14F9DA8E1DC6;

class Results {
public:
    uint64_t hash() const { return hash_; }

    void add(std::integral auto value) {
        hash_ = (hash_ ^ static_cast<uint64_t>(value)) * 0x100000001B3 + (hash_ >> 29);
    }
    void add(float value) { add(std::bit_cast<uint32_t>(value)); }
    void add(Point point) { add(point.x, point.y); }
    void add(Vector vector) { add(vector.x, vector.y); }
    void add(const Bitmap& bitmap) { add(bitmap.hash()); }
    void add(const Contact& contact) {
        add(contact.last_free, contact.pixel, contact.normal_x, contact.normal_y);
    }
    template <class Value>
    void add(const std::optional<Value>& value) {
        add(value.has_value(), value.value_or(Value{}));
    }
    void add(const auto& first, const auto& second, const auto&... rest) {
        add(first);
        add(second, rest...);
    }

private:
    uint64_t hash_ = 0;
};

void add_queries(Results& results, const auto& obstacle, const Mask& body, test::Dice& dice) {
    for (int probe = 0; probe < 10; ++probe) {
        const Point from = dice.point(-70, 90);
        const Point at = dice.point(-20, 40);
        const Slide slide = move_and_slide(obstacle, body, from, at, {2, 1});
        results.add(overlap(obstacle, body, at.x, at.y), overlap_area(obstacle, body, at.x, at.y),
                    overlap_point(obstacle, body, at.x, at.y), overlap_normal(obstacle, body, at.x, at.y),
                    sweep(obstacle, body, from, at), raycast(obstacle, from, at),
                    push_out(obstacle, body, at, 9), slide.position, slide.on_ground);
    }
}

uint64_t hash_results() {
    Results results;
    test::Dice dice(1);
    FileWriter writer;
    writer.add_layer("body");
    writer.add_sheet("shapes");
    for (uint64_t round = 0; round < 120; ++round) {
        Bitmap shape = dice.shape(round % 3 == 0 ? 150 : round % 3 == 1 ? 64 : 32);
        const Mask body(dice.shape(round % 3 == 2 ? 32 : 70));
        Map map = test::random_level(dice).build();
        map.carve(body, 5, 5);
        add_queries(results, Mask(shape), body, dice);
        add_queries(results, map, body, dice);
        results.add(find_free(map, body, {-80, -80, 200, 200}, 2, round));

        const auto amount = [&] { return static_cast<float>(dice.roll(16, 128)) / 64; };
        const Placed<Bitmap> turned =
            shape.transformed({{amount(), amount()}, Flip::x, amount(), amount(), 256 * amount()});
        shape.grow(dice.roll(0, 5));
        results.add(turned.shape, turned.offset, shape, shape.centroid(),
                    shape.outlines(Connectivity::four).size());
        writer.add_frame("", {&shape, 1});
        writer.add_map("", {&map, 1});
    }
    const std::vector<uint8_t> bytes = writer.bytes();
    for (const uint8_t byte : bytes) {
        results.add(byte);
    }
    results.add(File::load(bytes).value().map(7).to_bitmap({-99, -99, 300, 300}));
    return results.hash();
}

} // namespace

int main() try {
    int failures = 0;
    for (size_t index = 0; hm_use_kernel(hm_usable_kernel(index)); ++index) {
        const uint64_t hash = hash_results();
        std::printf("%s: 0x%016" PRIX64 ", %s\n", hm_kernel_name(), hash,
                    hash == pinned_hash ? "as pinned" : "WRONG");
        failures += hash == pinned_hash ? 0 : 1;
    }
    return failures;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
