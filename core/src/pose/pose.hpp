// A shape as it shows when it is transformed and placed, read a block at a time with nothing built.
#pragma once

#include "compiler.hpp"
#include "kernels/sampling.hpp"
#include "pose/affine.hpp"

namespace hm {

/// It refers to its shape and its transform. One thread at a time may use it.
class Pose {
public:
    enum class Kind {
        upright,   ///< At most flipped along x and y.
        square_on, ///< Scaled, or turned by right angles: a column of the image shows one line of the shape.
        turned,
        extreme, ///< So large, small or far that only the defining arithmetic can be trusted.
    };

    /// The octagon holds the solid pixels, and the untransformed frame lies at `at`. With no transform
    /// nothing changes, and with one that is not valid nothing is solid.
    template <class Shape>
    HM_INLINE Pose(const Shape& shape, const Octagon& octagon, const hm_transform* transform, Place at)
        : pixels_(Pixels::of(shape)), octagon_(&octagon), transform_(transform), at_(at), corner_(at),
          bounds_(octagon.bounds() + at) {
        if (transform && !bounds_.empty()) {
            apply_transform();
        }
    }

    /// For a mask with solid pixels, whose transform is moderate and already worked out.
    HM_INLINE Pose(const hm_mask& mask, const hm_transform& transform, const Approximation& both_ways,
                   Place at)
        : Pose(mask, mask.octagon, nullptr, at) {
        transform_ = &transform;
        approximate(both_ways);
    }

    Kind kind() const { return kind_; }
    Place at() const { return at_; }
    /// Holds every solid pixel.
    const Box& bounds() const { return bounds_; }
    /// Clears those of the block's pixels that are not solid here. The block lies within the bounds.
    void keep(Place corner, Block& block) const;
    /// What hm_bitmap_transformed gives, and fails with.
    BitmapPointer build(hm_point* offset) const;

    // Of an upright pose.
    uint32_t flip() const { return flip_; }
    Box frame() const { return Box::at(corner_, pixels_.width, pixels_.height); }

    // Of any but an extreme one, good to a millionth of a pixel. The image's coordinates count from at().
    const Affine& to_image() const { return to_image_; }
    const Affine& to_shape() const { return to_shape_; }

private:
    void apply_transform();
    void stand_upright();
    void approximate(const Approximation& both_ways);
    const Mapping& mapping() const;
    bool exactly_solid(Place pixel) const;

    void keep_upright(Place corner, Block& block) const;
    void keep_square_on(Place corner, Block& block) const;
    void keep_turned(Place corner, Block& block) const;
    /// False if no pixel is left.
    bool keep_within_octagon(Real2 first, Block& block) const;
    /// Looks up each of the doubtful pixels.
    void settle(Place corner, const Block& doubts, Block& block) const;

    Pixels pixels_;
    const Octagon* octagon_;
    const hm_transform* transform_;
    Place at_;
    Kind kind_ = Kind::upright;
    uint32_t flip_ = HM_FLIP_NONE;
    Place corner_;
    Box bounds_;
    Affine to_image_;
    Affine to_shape_;
    /// Its sine and cosine cost as much as a whole query, and few queries need them.
    mutable std::optional<Mapping> mapping_;
};

/// The pixels of a part of a block, all set.
inline Block full_block(const Box& part) {
    Block block;
    for (size_t row = 0; row < block.size(); ++row) {
        block[row] = low_bits(part.width()) & -Word{static_cast<int64_t>(row) < part.height()};
    }
    return block;
}

/// Whether test(part) holds for any part of the box. Parts are up to a block in size, and come in reading
/// order.
template <class Test>
bool any_block(const Box& box, Test test) {
    for (int64_t y = box.top; y < box.bottom && box.left < box.right; y += block_rows) {
        for (int64_t x = box.left; x < box.right; x += 64) {
            if (test(Box::at({x, y}, 64, block_rows) & box)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace hm
