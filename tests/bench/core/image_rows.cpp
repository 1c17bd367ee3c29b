// Work on a whole 4096 x 4096 sheet of 64 px sprites.
#include "rows.hpp"
#include "workload.hpp"

#include <algorithm>

namespace bench {
namespace {

constexpr int32_t sheet_side = 4096;
constexpr int32_t grow_radius = 8;

Bitmap sprite_sheet() {
    Random random(5);
    const std::vector<Bitmap> shapes = sprite_shapes(random, 32, {60});
    Bitmap sheet(sheet_side, sheet_side);
    for (int32_t cell = 0; cell < 64 * 64; ++cell) {
        sheet.draw(shapes[random() % 32], cell % 64 * 64 + 2, cell / 64 * 64 + 2);
    }
    return sheet;
}

/// The sheet as RGBA pixels, which Python knows as `surface`.
std::shared_ptr<std::vector<uint32_t>> sheet_pixels(const Bitmap& sheet, const Pygame* pygame) {
    auto pixels = std::make_shared<std::vector<uint32_t>>(size_t{sheet_side} * sheet_side);
    sheet.to_pixels(pixels->data(), size_t{sheet_side} * 4, UINT32_MAX, 0);
    if (pygame) {
        pygame->run("surface = " + Pygame::surface_of(pixels->data(), sheet_side, sheet_side));
    }
    return pixels;
}

Contest alpha_contest(const Pygame* pygame) {
    const auto pixels = sheet_pixels(sprite_sheet(), pygame);
    return {1, 1,
            [=](size_t) {
                return hitmask::Mask::from_pixels(pixels->data(), sheet_side, sheet_side,
                                                  size_t{sheet_side} * 4)
                    .count();
            },
            [=](size_t) { return pygame->evaluate("pygame.mask.from_surface(surface, 0).count()"); },
            [=](size_t) {
                std::vector<uint8_t> bytes(pixels->size());
                std::transform(pixels->begin(), pixels->end(), bytes.begin(),
                               [](uint32_t pixel) { return pixel >> 24 > 0; });
                return std::count(bytes.begin(), bytes.end(), 1);
            }};
}

uint64_t plain_grow(const Shape& sheet, const Bitmap& brush) {
    std::vector<uint8_t> grown(sheet.bytes.size());
    for (int32_t offset = 0; offset < brush.width() * brush.height(); ++offset) {
        const Point by{offset % brush.width() - grow_radius, offset / brush.width() - grow_radius};
        if (!brush.get(by.x + grow_radius, by.y + grow_radius)) {
            continue;
        }
        for (int32_t y = std::max(by.y, 0); y < sheet_side + std::min(by.y, 0); ++y) {
            uint8_t* to = &grown[static_cast<size_t>(y) * sheet_side];
            const uint8_t* from = &sheet.bytes[static_cast<size_t>(y - by.y) * sheet_side];
            for (int32_t x = std::max(by.x, 0); x < sheet_side + std::min(by.x, 0); ++x) {
                to[x] |= from[x - by.x];
            }
        }
    }
    return std::count(grown.begin(), grown.end(), 1);
}

/// pygame grows by convolving with the disc.
Contest grow_contest(const Pygame* pygame) {
    Bitmap bitmap = sprite_sheet();
    Bitmap brush(2 * grow_radius + 1, 2 * grow_radius + 1);
    brush.set(grow_radius, grow_radius);
    brush.grow(grow_radius);
    const auto shapes = std::make_shared<std::vector<Shape>>(make_shapes({bitmap, brush, bitmap}, pygame));
    return {1, 1,
            [=](size_t) {
                Bitmap grown = bitmap;
                grown.grow(grow_radius);
                return grown.count();
            },
            [=](size_t) {
                PygameMask* grown = shapes->at(2).peer.get();
                pygame->clear(grown);
                pygame->convolve(shapes->at(0).peer.get(), shapes->at(1).peer.get(), grown, -grow_radius,
                                 -grow_radius);
                return pygame->count(grown);
            },
            [=](size_t) { return plain_grow(shapes->at(0), brush); }};
}

/// The sheet's border is empty, so a solid pixel has all its neighbours.
uint64_t plain_islands(std::vector<uint8_t> bytes) {
    uint64_t count = 0;
    std::vector<int32_t> pending;
    for (int32_t start = 0; start < std::ssize(bytes); ++start) {
        if (bytes[start] != 0) {
            pending.push_back(start);
            ++count;
        }
        while (!pending.empty()) {
            const int32_t pixel = pending.back();
            pending.pop_back();
            for (int32_t near = 0; near < 9; ++near) {
                const int32_t other = pixel + (near / 3 - 1) * sheet_side + near % 3 - 1;
                if (std::exchange(bytes[other], 0) != 0) {
                    pending.push_back(other);
                }
            }
        }
    }
    return count;
}

Contest islands_contest(const Pygame* pygame) {
    Bitmap sheet = sprite_sheet();
    if (const auto pixels = sheet_pixels(sheet, pygame); pygame) {
        pygame->run("sheet = pygame.mask.from_surface(surface, 0)");
    }
    return {1, 1, [=](size_t) { return sheet.islands().size(); },
            [=](size_t) { return pygame->evaluate("len(sheet.get_bounding_rects())"); },
            [bytes = sheet.to_bytes()](size_t) { return plain_islands(bytes); }};
}

} // namespace

void add_image_rows(std::vector<Row>& rows, const Pygame* pygame) {
    rows.push_back({"Mask from alpha, 4096 x 4096", [=] { return alpha_contest(pygame); }});
    rows.push_back({"Grow by 8, 4096 x 4096", [=] { return grow_contest(pygame); }});
    rows.push_back({"Islands, 4096 x 4096", [=] { return islands_contest(pygame); }});
}

} // namespace bench
