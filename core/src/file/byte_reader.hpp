// The values of a .hitmask file, read with every bound checked.
#pragma once

#include "bits.hpp"
#include "failure.hpp"
#include "map/map.hpp"

#include <cmath>
#include <span>
#include <string_view>

namespace hm {

inline void require_intact(bool condition) {
    require(condition, HM_ERROR_DAMAGED);
}

class ByteReader {
public:
    ByteReader() = default;
    explicit ByteReader(std::span<const uint8_t> bytes) : bytes_(bytes) {}

    bool at_end() const { return bytes_.empty(); }

    std::span<const uint8_t> take(uint64_t size) {
        require_intact(size <= bytes_.size());
        const auto taken = bytes_.first(static_cast<size_t>(size));
        bytes_ = bytes_.subspan(taken.size());
        return taken;
    }
    uint32_t number(size_t size = 4) {
        return static_cast<uint32_t>(load_little_endian(take(size).data(), size));
    }
    int32_t signed_number() { return static_cast<int32_t>(number()); }
    hm_rect rect() { return {signed_number(), signed_number(), signed_number(), signed_number()}; }
    float real() {
        const auto value = std::bit_cast<float>(number());
        require_intact(std::isfinite(value));
        return value;
    }
    std::string_view text() {
        const auto bytes = take(number());
        require_intact(std::find(bytes.begin(), bytes.end(), 0) == bytes.end());
        return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
    }

private:
    std::span<const uint8_t> bytes_;
};

/// The MASK section, which other sections refer to by index.
struct FileMasks {
    std::span<const uint8_t> sizes;
    List<const hm_mask*> built; ///< Empty while the file is only checked.

    size_t count() const { return sizes.size() / 8; }
    hm_point size_of(uint32_t index) const {
        require_intact(index < count());
        ByteReader in(sizes.subspan(size_t{index} * 8));
        return {in.signed_number(), in.signed_number()};
    }
};

inline void require_intact(const hm_map_layout& layout) {
    const hm_status status = layout_status(layout);
    require(status == HM_OK, status == HM_ERROR_TOO_LARGE ? status : HM_ERROR_DAMAGED);
}

} // namespace hm
