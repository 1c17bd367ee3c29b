// Connected-component labelling by runs, with union-find and path halving. A set's root is always its first
// run in reading order, so islands come out in the order of their first pixels with no sorting.
#include "bitmap/islands.hpp"

struct hm_islands : hm::Allocated {
    hm::Labelling labelling;
};

namespace hm {
namespace {

/// While runs are being joined, `island` holds an earlier run of the same island, or the run's own index.
uint32_t first_run_of(List<IslandRun>& runs, uint32_t run) {
    while (runs[run].island != run) {
        runs[run].island = runs[runs[run].island].island;
        run = runs[run].island;
    }
    return run;
}

List<IslandRun> joined_runs(const hm_bitmap& bitmap, int32_t corner_reach) {
    List<IslandRun> runs;
    uint32_t above = 0;
    for (int32_t y = 0; y < bitmap.height; ++y) {
        const auto row_start = static_cast<uint32_t>(runs.size());
        bitmap.view(y).for_each_run([&](int32_t begin, int32_t end) {
            while (above < row_start && runs[above].end + corner_reach <= begin) {
                ++above;
            }
            const auto own = static_cast<uint32_t>(runs.size());
            uint32_t first = own;
            for (uint32_t run = above; run < row_start && runs[run].begin < end + corner_reach; ++run) {
                const uint32_t other = first_run_of(runs, run);
                if (first != own) {
                    runs[std::max(first, other)].island = std::min(first, other);
                }
                first = std::min(first, other);
            }
            runs.push_back(
                {static_cast<int16_t>(y), static_cast<int16_t>(begin), static_cast<int16_t>(end), first});
        });
        above = row_start;
    }
    return runs;
}

/// Sets the pixels of the islands for which chosen(index) holds.
template <class Chosen>
void paint_islands(hm_bitmap& target, const Labelling& labelling, bool solid, Chosen chosen) {
    for (const IslandRun& run : labelling.runs) {
        if (chosen(run.island)) {
            fill_run(target.row(run.y), run.begin, run.end, solid);
        }
    }
}

Labelling label_gaps(const hm_bitmap& bitmap, hm_connectivity connectivity) {
    const BitmapPointer gaps = copy_bitmap(bitmap);
    hm_bitmap_invert(gaps.get());
    return label_islands(*gaps, connectivity);
}

/// The first run that ends after the pixel, in reading order.
auto run_at(const List<IslandRun>& runs, Place pixel) {
    return std::partition_point(runs.begin(), runs.end(), [&](const IslandRun& run) {
        return Place{run.end - 1, run.y}.before(pixel);
    });
}

} // namespace

Labelling label_islands(const hm_bitmap& bitmap, hm_connectivity connectivity) {
    Labelling result{joined_runs(bitmap, connectivity == HM_CONNECT_8 ? 1 : 0), {}};
    for (size_t index = 0; index < result.runs.size(); ++index) {
        IslandRun& run = result.runs[index];
        if (run.island == index) {
            run.island = static_cast<uint32_t>(result.islands.size());
            result.islands.push_back({{run.begin, run.y, 0, 0}, {run.begin, run.y}, 0});
        } else {
            run.island = result.runs[run.island].island;
        }
        hm_island& island = result.islands[run.island];
        hm_rect& bounds = island.bounds;
        const int32_t right = std::max<int32_t>(bounds.x + bounds.width, run.end);
        bounds.x = std::min<int32_t>(bounds.x, run.begin);
        bounds.width = right - bounds.x;
        bounds.height = run.y + 1 - bounds.y;
        island.area += run.end - run.begin;
    }
    return result;
}

uint32_t Labelling::island_at(Place pixel) const {
    return run_at(runs, pixel)->island;
}

} // namespace hm

using namespace hm;

hm_status hm_bitmap_despeckle(hm_bitmap* bitmap, int64_t size) {
    return guard([&] {
        if (bitmap && size > 1) {
            const Labelling found = label_islands(*bitmap, HM_CONNECT_8);
            paint_islands(*bitmap, found, false,
                          [&](size_t index) { return found.islands[index].area < size; });
        }
    });
}

hm_status hm_bitmap_fill_holes(hm_bitmap* bitmap, int64_t size) {
    return guard([&] {
        if (bitmap && size > 1) {
            const Labelling gaps = label_gaps(*bitmap, HM_CONNECT_4);
            const Box inside = bitmap->box().grown(-1);
            paint_islands(*bitmap, gaps, true, [&](size_t index) {
                return gaps.islands[index].area < size &&
                       inside.contains(Box::of(gaps.islands[index].bounds));
            });
        }
    });
}

hm_status hm_bitmap_region(const hm_bitmap* bitmap, int32_t x, int32_t y, hm_connectivity connectivity,
                           hm_bitmap** out) {
    const hm_bitmap& source = or_empty(bitmap);
    return produce(out, [&] {
        const hm_connectivity joins = checked_connectivity(connectivity);
        BitmapPointer region = make_bitmap(source.width, source.height);
        if (source.box().contains(Box::at({x, y}, 1, 1))) {
            const Labelling found =
                source.get(x, y) ? label_islands(source, joins) : label_gaps(source, joins);
            const uint32_t wanted = found.island_at({x, y});
            paint_islands(*region, found, true, [&](size_t index) { return index == wanted; });
        }
        return region;
    });
}

hm_status hm_bitmap_islands(const hm_bitmap* bitmap, hm_connectivity connectivity, hm_islands** out) {
    return produce(out, [&] {
        auto islands = std::make_unique<hm_islands>();
        islands->labelling = label_islands(or_empty(bitmap), checked_connectivity(connectivity));
        return islands;
    });
}

size_t hm_islands_count(const hm_islands* islands) {
    return islands ? islands->labelling.islands.size() : 0;
}

const hm_island* hm_islands_data(const hm_islands* islands) {
    return islands ? islands->labelling.islands.data() : nullptr;
}

hm_status hm_islands_bitmap(const hm_islands* islands, size_t index, hm_bitmap** out) {
    return produce(out, [&] {
        require(index < hm_islands_count(islands));
        const List<IslandRun>& runs = islands->labelling.runs;
        const Box bounds = Box::of(islands->labelling.islands[index].bounds);
        BitmapPointer bitmap = make_bitmap(bounds.width(), bounds.height());
        for (int64_t y = bounds.top; y < bounds.bottom; ++y) {
            auto run = run_at(runs, {bounds.left, y});
            for (; run != runs.end() && run->y == y && run->begin < bounds.right; ++run) {
                if (run->island == index) {
                    fill_run(bitmap->row(y - bounds.top), run->begin - bounds.left, run->end - bounds.left,
                             true);
                }
            }
        }
        return bitmap;
    });
}

void hm_islands_free(hm_islands* islands) {
    delete islands;
}
