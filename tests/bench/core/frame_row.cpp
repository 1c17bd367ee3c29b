// One whole frame of a game: 300 sprites from an atlas, a fifth of them turned, 4,000 bullets, and a map.
// Sprites hit each other, bullets hit sprites, and everything is tested against the map.
#include "pairs.hpp"
#include "rows.hpp"

#include <array>
#include <deque>

namespace bench {
namespace {

constexpr int32_t world_side = 2048;
constexpr size_t actor_count = 300;
constexpr size_t bullet_count = 4000;
/// Enough different frames that the processor cannot learn their branches by heart.
constexpr size_t moment_count = 8;

/// Where everything is in one frame. The actors come first.
struct Moment {
    std::vector<hitmask::Sprite> sprites;
    std::vector<std::optional<hitmask::Transform>> turns;
    /// For pygame, whose poses are built beforehand and not timed.
    std::vector<const Shape*> shapes;
    std::vector<Point> corners;
};

class Game {
public:
    Game(std::shared_ptr<Pairs> atlas, const Pygame* pygame)
        : atlas_(std::move(atlas)), map_(cave_map(random_, 32, world_side)),
          whole_(map_.to_bitmap(map_.extent()), pygame), bullet_(sprite_shape(random_, 8, 1), pygame) {
        for (Moment& moment : moments_) {
            for (size_t index = 0; index < actor_count + bullet_count; ++index) {
                add_sprite(moment, index, pygame);
            }
        }
    }

    uint64_t with_hitmask(size_t frame) {
        const Moment& moment = moments_[frame];
        uint64_t sum = 0;
        for (const hitmask::Pair pair : crowd_.find_hits(moment.sprites, moment.turns)) {
            sum += name_of_hit(pair.first, pair.second);
        }
        for (size_t index = 0; index < moment.sprites.size(); ++index) {
            const hitmask::Sprite& sprite = moment.sprites[index];
            const auto& turn = moment.turns[index];
            sum += index * (turn ? overlap(map_, hitmask::PoseView(sprite.mask, *turn), sprite.x, sprite.y)
                                 : overlap(map_, hitmask::MaskView(sprite.mask), sprite.x, sprite.y));
        }
        return sum;
    }

    /// A plain grid of the actors, in which each sprite looks for the earlier ones.
    template <class Overlap>
    uint64_t with_grid(size_t frame, Overlap overlap) {
        const Moment& moment = moments_[frame];
        for (std::vector<uint32_t>& cell : grid_) {
            cell.clear();
        }
        tested_by_.assign(actor_count, 0);
        uint64_t sum = 0;
        for (uint32_t index = 0; index < moment.shapes.size(); ++index) {
            const Shape& own = *moment.shapes[index];
            const Point at = moment.corners[index];
            for (int32_t row = cell_of(at.y); row <= cell_of(at.y + own.height); ++row) {
                for (int32_t column = cell_of(at.x); column <= cell_of(at.x + own.width); ++column) {
                    std::vector<uint32_t>& cell = grid_[row * grid_side + column];
                    for (const uint32_t other : cell) {
                        const Point from = moment.corners[other];
                        if (std::exchange(tested_by_[other], index) != index &&
                            overlap(*moment.shapes[other], own, Point{at.x - from.x, at.y - from.y})) {
                            sum += name_of_hit(other, index);
                        }
                    }
                    if (index < actor_count) {
                        cell.push_back(index);
                    }
                }
            }
            sum += overlap(whole_, own, at) ? index : 0;
        }
        return sum;
    }

private:
    static constexpr int32_t grid_side = world_side / 64;

    static int32_t cell_of(int32_t position) { return std::clamp(position / 64, 0, grid_side - 1); }
    static uint64_t name_of_hit(uint64_t first, uint64_t second) { return (first + 1) * (second + 1); }

    void add_sprite(Moment& moment, size_t index, const Pygame* pygame) {
        constexpr uint32_t actors = 1;
        constexpr uint32_t bullets = 2;
        const bool actor = index < actor_count;
        const Shape* shape = actor ? &atlas_->shapes[random_() % atlas_->shapes.size()] : &bullet_;
        Point at{between(random_, 0, world_side - 1), between(random_, 0, world_side - 1)};
        moment.sprites.push_back(hitmask::sprite(shape->mask, at.x, at.y, actor ? actors : bullets, actors));
        std::optional<hitmask::Transform>& turn = moment.turns.emplace_back();
        if (actor && index % 5 == 0) {
            turn = random_turn(random_, *shape);
            const hitmask::Placed<Bitmap> pose = shape->mask.to_bitmap().transformed(*turn);
            shape = &poses_.emplace_back(pose.shape, pygame);
            at = {at.x + pose.offset.x, at.y + pose.offset.y};
        }
        moment.shapes.push_back(shape);
        moment.corners.push_back(at);
    }

    Random random_{7};
    std::shared_ptr<Pairs> atlas_;
    hitmask::Map map_;
    Shape whole_;
    Shape bullet_;
    std::deque<Shape> poses_;
    std::array<Moment, moment_count> moments_;
    hitmask::Crowd crowd_;
    std::vector<std::vector<uint32_t>> grid_{size_t{grid_side} * grid_side};
    std::vector<uint32_t> tested_by_;
};

Contest frame_contest(const std::shared_ptr<Pairs>& atlas, const Pygame* pygame) {
    const auto game = std::make_shared<Game>(atlas, pygame);
    return {moment_count, moment_count, each_query([=](size_t frame) { return game->with_hitmask(frame); }),
            each_query([=](size_t frame) { return game->with_grid(frame, peer_overlap(pygame)); }),
            each_query([=](size_t frame) { return game->with_grid(frame, plain_overlap); })};
}

} // namespace

void add_frame_row(std::vector<Row>& rows, const Atlas& atlas, const Pygame* pygame) {
    rows.push_back({"A whole frame, " + atlas.name, [=] { return frame_contest(atlas.pairs(), pygame); }});
}

} // namespace bench
