// Builds the forms that mask.hpp describes.
#include "mask/mask.hpp"

#include <array>

namespace hm {
namespace {

/// A header with the sizes and offsets, and no pixels yet.
constexpr hm_mask plan_mask(int32_t width, int32_t height) {
    const int32_t side = width > 0 && height > 0 ? std::max(width, height) : 0;
    hm_mask mask;
    mask.width = static_cast<int16_t>(width);
    mask.height = static_cast<int16_t>(height);
    mask.size_class = side <= small_side ? size_small : side <= medium_side ? size_medium : size_large;
    mask.strip_rows = mask.size_class == size_medium ? 2 * medium_side : height + block_rows;

    // An empty strip after the last lets the kernels join each word with its neighbour.
    const int64_t strips = width > 64 ? words_for(width) + 1 : std::min(width, 1);
    const auto rows = static_cast<size_t>(mask.strip_rows);
    size_t size =
        sizeof(hm_mask) + (mask.size_class == size_small ? 2 * sizeof(ConstantMask::small_rows) : 0);
    mask.strips_offset = static_cast<uint32_t>(size);
    size += static_cast<size_t>(height > 0 ? strips : 0) * rows * sizeof(Word);
    if (width > 64 && height > 0) {
        mask.runs_offset = static_cast<uint32_t>(size);
        size += plane_count * rows * sizeof(int16_t);
    }
    mask.byte_size =
        static_cast<uint32_t>((size + alignof(hm_mask) - 1) / alignof(hm_mask) * alignof(hm_mask));
    return mask;
}

constexpr ConstantMask constant_mask(bool solid) {
    ConstantMask mask{plan_mask(solid, solid), {solid}, {solid}, {solid}};
    if (solid) {
        mask.header.count = 1;
        mask.header.octagon = {{}, {}};
    }
    return mask;
}

/// Judged by a sample of rows. Where most are intricate, runs would only delay the strips.
bool mostly_intricate(const hm_bitmap& bitmap) {
    constexpr int64_t samples = 16;
    int64_t intricate = 0;
    for (int64_t sample = 0; sample < samples; ++sample) {
        int32_t count = 0;
        // An uneven stride, so that a sheet is not sampled along its gutters.
        const auto y = static_cast<int64_t>(scramble(static_cast<uint64_t>(sample)) >> 1) % bitmap.height;
        bitmap.view(y).for_each_run([&](int32_t, int32_t) { ++count; });
        intricate += count > kept_runs ? 1 : 0;
    }
    return 2 * intricate > samples;
}

/// Fills one row of each plane.
void store_runs(RowView row, int16_t* planes, int64_t plane_rows) {
    using Span = std::array<int16_t, 2>;
    Span outer{};
    std::array<Span, kept_runs> longest{};
    int32_t count = 0;
    row.for_each_run([&](int32_t begin, int32_t end) {
        Span run{static_cast<int16_t>(begin), static_cast<int16_t>(end)};
        outer = {count++ == 0 ? run[0] : outer[0], run[1]};
        for (Span& kept : longest) {
            if (run[1] - run[0] > kept[1] - kept[0]) {
                std::swap(run, kept);
            }
        }
    });
    const auto store_span = [&](int64_t plane, Span span) {
        planes[plane * plane_rows] = span[0];
        planes[(plane + 1) * plane_rows] = span[1];
    };
    store_span(plane_outer, outer);
    for (size_t index = 0; index < kept_runs; ++index) {
        store_span(plane_runs + 2 * static_cast<int64_t>(index), longest[index]);
    }
    planes[plane_intricate * plane_rows] = count > kept_runs ? -1 : 0;
}

} // namespace

constinit const ConstantMask empty_mask = constant_mask(false);
constinit const ConstantMask pixel_mask = constant_mask(true);

Octagon octagon_of(const hm_bitmap& bitmap) {
    Octagon octagon;
    for (int32_t y = 0; y < bitmap.height; ++y) {
        if (const auto [begin, end] = solid_span(bitmap.view(y)); begin < end) {
            octagon.include(y, begin, end);
        }
    }
    return octagon;
}

MaskPointer allocate_masks(uint64_t byte_size) {
    require(byte_size <= PTRDIFF_MAX, HM_ERROR_OUT_OF_MEMORY);
    const auto size = static_cast<size_t>(byte_size);
    return {static_cast<hm_mask*>(std::memset(allocate(size, alignof(hm_mask)), 0, size)), FreeMask{size}};
}

size_t mask_byte_size(int32_t width, int32_t height) {
    return plan_mask(width, height).byte_size;
}

const hm_mask* build_mask(const hm_bitmap& bitmap, void* memory) {
    hm_mask& mask = *new (memory) hm_mask(plan_mask(bitmap.width, bitmap.height));
    auto* bytes = static_cast<std::byte*>(memory);
    auto* small_rows = reinterpret_cast<uint32_t*>(bytes + sizeof(hm_mask));
    auto* strips = reinterpret_cast<Word*>(bytes + mask.strips_offset);
    auto* planes = reinterpret_cast<int16_t*>(bytes + mask.runs_offset);

    if (mask.runs_offset != 0 && mostly_intricate(bitmap)) {
        mask.runs_offset = 0;
    }

    mask.octagon = octagon_of(bitmap);
    const Box bounds = mask.bounds();
    if (bounds.empty()) {
        return &mask;
    }
    mask.first_x = static_cast<int16_t>(solid_span(bitmap.view(bounds.top)).first);
    mask.count = hm_bitmap_count(&bitmap);

    // A few rows at a time, so that a wide bitmap is read and written by whole cache lines.
    const int64_t row_words = bitmap.row_words();
    for (int64_t top = bounds.top; top < bounds.bottom; top += block_rows) {
        const int64_t rows = std::min<int64_t>(bounds.bottom - top, block_rows);
        for (int64_t index = bounds.left / 64; index * 64 < bounds.right; ++index) {
            const Word* from = bitmap.row(top) + index;
            Word* to = strips + index * mask.strip_rows + top;
            for (int64_t row = 0; row < rows; ++row) {
                to[row] = from[row * row_words];
            }
        }
    }
    if (mask.size_class == size_small) {
        const int32_t unused = small_side - bitmap.width;
        for (int64_t y = bounds.top; y < bounds.bottom; ++y) {
            small_rows[y] = static_cast<uint32_t>(strips[y]);
        }
        // Two rows at a time.
        for (int64_t y = bounds.top / 2 * 2; y < bounds.bottom; y += 2) {
            const Word both = reverse_bits(strips[y] | strips[y + 1] << small_side);
            small_rows[small_rows_size + y] = static_cast<uint32_t>(both >> small_side) >> unused;
            small_rows[small_rows_size + y + 1] = static_cast<uint32_t>(both) >> unused;
        }
    }
    for (int64_t y = bounds.top; y < bounds.bottom && mask.runs_offset != 0; ++y) {
        store_runs(bitmap.view(y), planes + y, mask.strip_rows);
    }
    mask.inner_boxes = find_inner_boxes(mask);
    return &mask;
}

MaskPointer make_mask(const hm_bitmap& bitmap) {
    MaskPointer mask = allocate_masks(mask_byte_size(bitmap.width, bitmap.height));
    build_mask(bitmap, mask.get());
    return mask;
}

} // namespace hm
