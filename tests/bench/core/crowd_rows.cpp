// A crowd of sprites of one size, all against all.
#include "pairs.hpp"
#include "rows.hpp"

namespace bench {
namespace {

/// 10,000 sprites of 32 pixels in a square world.
class Throng {
public:
    Throng(const std::shared_ptr<Pairs>& pairs, int32_t world) : pairs_(pairs), columns_(world / 32 + 3) {
        Random random(3);
        for (size_t index = 0; index < 10'000; ++index) {
            const Point at{between(random, 0, world - 1), between(random, 0, world - 1)};
            sprites_.push_back(hitmask::sprite(pairs->masks[index % 32], at.x, at.y));
        }
    }

    uint64_t with_crowd() {
        uint64_t sum = 0;
        for (const hitmask::Pair pair : crowd_.find_hits(sprites_)) {
            sum += uint64_t{pair.first} * pair.second + 1;
        }
        return sum;
    }

    /// A plain grid: each sprite is tested against the earlier ones in its own and the eight cells around.
    template <class Overlap>
    uint64_t with_grid(Overlap overlap) {
        last_in_cell_.assign(static_cast<size_t>(columns_) * columns_, -1);
        earlier_.resize(sprites_.size());
        uint64_t sum = 0;
        for (int32_t index = 0; index < std::ssize(sprites_); ++index) {
            const hitmask::Sprite& own = sprites_[index];
            const int32_t cell = (own.y / 32 + 1) * columns_ + own.x / 32 + 1;
            for (int32_t near = 0; near < 9; ++near) {
                for (int32_t other = last_in_cell_[cell + (near / 3 - 1) * columns_ + near % 3 - 1];
                     other >= 0; other = earlier_[other]) {
                    const Point at{sprites_[other].x - own.x, sprites_[other].y - own.y};
                    if (std::abs(at.x) < 32 && std::abs(at.y) < 32 &&
                        overlap(pairs_->shapes[index % 32], pairs_->shapes[other % 32], at)) {
                        sum += static_cast<uint64_t>(index) * other + 1;
                    }
                }
            }
            earlier_[index] = std::exchange(last_in_cell_[cell], index);
        }
        return sum;
    }

private:
    std::shared_ptr<Pairs> pairs_;
    int32_t columns_;
    std::vector<hitmask::Sprite> sprites_;
    hitmask::Crowd crowd_;
    std::vector<int32_t> last_in_cell_;
    std::vector<int32_t> earlier_;
};

Contest crowd_contest(const std::shared_ptr<Pairs>& pairs, int32_t world, const Pygame* pygame) {
    const auto throng = std::make_shared<Throng>(pairs, world);
    return {8, 1, each_query([=](size_t) { return throng->with_crowd(); }),
            each_query([=](size_t) { return throng->with_grid(peer_overlap(pygame)); }),
            each_query([=](size_t) { return throng->with_grid(plain_overlap); })};
}

} // namespace

void add_crowd_rows(std::vector<Row>& rows, const Pygame* pygame) {
    const MakePairs pairs = equal_pairs(pygame, 32);
    for (const int32_t world : {4096, 2048}) {
        rows.push_back({"10,000 sprites in " + std::to_string(world) + " px square",
                        [=] { return crowd_contest(pairs(), world, pygame); }});
    }
}

} // namespace bench
