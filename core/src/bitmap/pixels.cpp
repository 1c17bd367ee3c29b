// Bitmaps to and from bytes, bits and colour images.
#include "bitmap/bitmap.hpp"
#include "kernels/kernels.hpp"

#include <array>
#include <cstdlib>
#include <optional>
#include <span>

namespace hm {
namespace {

constexpr uint32_t color_bits = 0xFFFFFF;

void require_rows(const void* rows, int32_t width, int32_t height, size_t stride, size_t bits_per_pixel) {
    require_size(width, height);
    const size_t row_size = (static_cast<size_t>(width) * bits_per_pixel + 7) / 8;
    require(width == 0 || height == 0 || (rows && (stride >= row_size || height == 1)));
}

const hm_image& checked_image(const hm_image* image) {
    require(image && unchecked(image->order) <= HM_BGRA);
    require_rows(image->pixels, image->width, image->height, image->stride, 32);
    return *image;
}

const uint8_t* pixel_at(const hm_image& image, size_t x, size_t y) {
    return static_cast<const uint8_t*>(image.pixels) + y * image.stride + x * 4;
}

uint32_t color_at(const hm_image& image, size_t x, size_t y) {
    const uint8_t* pixel = pixel_at(image, x, y);
    const int red = image.order == HM_RGBA ? 0 : 2;
    return uint32_t{pixel[red]} << 16 | uint32_t{pixel[1]} << 8 | pixel[2 - red];
}

bool colors_match(uint32_t a, uint32_t b, uint32_t tolerance) {
    const auto near = [&](int shift) {
        const auto channel = [shift](uint32_t color) { return static_cast<int>(color >> shift & 255); };
        return std::abs(channel(a) - channel(b)) <= channel(tolerance);
    };
    return near(0) && near(8) && near(16);
}

/// Says whether a colour matches any key. Art repeats its colours, so recent answers are kept.
class KeyMatcher {
public:
    explicit KeyMatcher(const hm_pixel_rule& rule)
        : keys_(rule.keys, rule.key_count), tolerance_(rule.tolerance * 0x010101U) {}

    bool matches(uint32_t color) {
        uint32_t& answer = answers_[color * 0x9E3779B1U >> 24];
        if ((answer & ~matched) != (color | known)) {
            const bool found = std::any_of(keys_.begin(), keys_.end(), [&](uint32_t key) {
                return colors_match(color, key, tolerance_);
            });
            answer = color | known | (found ? matched : 0);
        }
        return (answer & matched) != 0;
    }

private:
    static constexpr uint32_t known = color_bits + 1;
    static constexpr uint32_t matched = known << 1;

    std::span<const uint32_t> keys_;
    uint32_t tolerance_;
    std::array<uint32_t, 256> answers_{};
};

/// Makes a bitmap from word_at(x, y, count), which gives up to 64 pixels of a row.
template <class WordAt>
BitmapPointer generate(int32_t width, int32_t height, WordAt word_at) {
    BitmapPointer bitmap = allocate_bitmap(width, height);
    Word* word = bitmap->row(0);
    for (int32_t y = 0; y < height; ++y) {
        for (int32_t x = 0; x < width; x += 64) {
            const int32_t count = std::min(width - x, 64);
            *word++ = word_at(static_cast<size_t>(x), static_cast<size_t>(y), static_cast<size_t>(count)) &
                      low_bits(count);
        }
    }
    return bitmap;
}

/// One bit for each of eight bytes that is not 0.
Word pack_bytes(Word bytes) {
    constexpr Word low_seven = 0x7F7F7F7F7F7F7F7F;
    const Word top_bits = (((bytes & low_seven) + low_seven) | bytes) & ~low_seven;
    return (top_bits >> 7) * 0x0102040810204080 >> 56;
}

/// Calls write(row, where that row goes) for each row that has pixels.
template <class Write>
void write_rows(const hm_bitmap* bitmap, void* out, size_t stride, Write write) {
    if (!bitmap || !out || bitmap->width == 0) {
        return;
    }
    for (int32_t y = 0; y < bitmap->height; ++y) {
        write(bitmap->view(y), static_cast<uint8_t*>(out) + static_cast<size_t>(y) * stride);
    }
}

} // namespace

BitmapPointer bitmap_from_bytes(const uint8_t* pixels, int32_t width, int32_t height, size_t stride) {
    require_rows(pixels, width, height, stride, 8);
    return generate(width, height, [&](size_t x, size_t y, size_t count) {
        const uint8_t* bytes = pixels + y * stride + x;
        Word word = 0;
        for (size_t done = 0; done < count; done += 8) {
            word |= pack_bytes(load_little_endian(bytes + done, std::min<size_t>(count - done, 8))) << done;
        }
        return word;
    });
}

BitmapPointer bitmap_from_bits(const uint8_t* bits, int32_t width, int32_t height, size_t stride) {
    require_rows(bits, width, height, stride, 1);
    return generate(width, height, [&](size_t x, size_t y, size_t count) {
        return load_little_endian(bits + y * stride + x / 8, (count + 7) / 8);
    });
}

BitmapPointer bitmap_from_pixels(const hm_image* image, const hm_pixel_rule* rule) {
    const hm_image& source = checked_image(image);
    require(rule && (rule->keys || rule->key_count == 0));
    BitmapPointer bitmap = allocate_bitmap(source.width, source.height);
    const auto width = static_cast<size_t>(source.width);
    std::optional<KeyMatcher> keys;
    if (rule->key_count > 0) {
        keys.emplace(*rule);
    }
    for (size_t y = 0; width > 0 && y < static_cast<size_t>(source.height); ++y) {
        Word* row = bitmap->row(static_cast<int64_t>(y));
        if (rule->use_alpha) {
            kernels().pack_alpha(pixel_at(source, 0, y), width, rule->alpha_threshold, row);
        } else {
            std::fill_n(row, bitmap->row_words(), all_bits);
            bitmap->clear_padding(static_cast<int64_t>(y));
        }
        for (size_t x = 0; keys && x < width; x += 64) {
            row[x / 64] &= ~pack_bits(std::min<size_t>(width - x, 64), [&](size_t index) {
                return keys->matches(color_at(source, x + index, y));
            });
        }
    }
    return bitmap;
}

} // namespace hm

using namespace hm;

hm_status hm_bitmap_from_bytes(const uint8_t* pixels, int32_t width, int32_t height, size_t stride,
                               hm_bitmap** out) {
    return produce(out, [&] { return bitmap_from_bytes(pixels, width, height, stride); });
}

hm_status hm_bitmap_from_bits(const uint8_t* bits, int32_t width, int32_t height, size_t stride,
                              hm_bitmap** out) {
    return produce(out, [&] { return bitmap_from_bits(bits, width, height, stride); });
}

hm_status hm_bitmap_from_pixels(const hm_image* image, const hm_pixel_rule* rule, hm_bitmap** out) {
    return produce(out, [&] { return bitmap_from_pixels(image, rule); });
}

hm_status hm_bitmap_from_threshold(const hm_image* image, const hm_image* other, uint32_t color,
                                   uint32_t tolerance, hm_bitmap** out) {
    return produce(out, [&] {
        const hm_image& source = checked_image(image);
        require(!other || (checked_image(other).width == source.width && other->height == source.height));
        return generate(source.width, source.height, [&](size_t x, size_t y, size_t count) {
            return pack_bits(count, [&](size_t index) {
                const uint32_t wanted = other ? color_at(*other, x + index, y) : color;
                return colors_match(color_at(source, x + index, y), wanted, tolerance);
            });
        });
    });
}

void hm_bitmap_to_bytes(const hm_bitmap* bitmap, uint8_t* out, size_t stride) {
    write_rows(bitmap, out, stride, [](RowView row, uint8_t* to) { row.to_bytes(to); });
}

void hm_bitmap_to_bits(const hm_bitmap* bitmap, uint8_t* out, size_t stride) {
    write_rows(bitmap, out, stride, [](RowView row, uint8_t* to) {
        for (int64_t x = 0; x < row.width; x += 8) {
            to[x / 8] = static_cast<uint8_t>(row.words[x / 64] >> (x & 63));
        }
    });
}

void hm_bitmap_to_pixels(const hm_bitmap* bitmap, void* out, size_t stride, uint32_t solid, uint32_t empty) {
    const uint32_t values[] = {empty, solid};
    write_rows(bitmap, out, stride, [&](RowView row, uint8_t* to) {
        for (int64_t x = 0; x < row.width; ++x) {
            std::memcpy(to + x * 4, &values[row.words[x / 64] >> (x & 63) & 1], 4);
        }
    });
}
