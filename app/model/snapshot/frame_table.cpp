#include "model/snapshot/frame_table.hpp"

#include "model/art/similar_frames.hpp"

namespace hitmask::app {

void FrameTable::follow(const FrameRecords& records, const SharedFrameIndex& art) {
    const FrameRecords before = std::exchange(m_records, records);
    const bool hadArt = std::exchange(m_hasArt, art != nullptr);
    if (!art) {
        m_matches = {};
        m_ids = {};
        return;
    }
    bool isDone = hadArt && art == m_art;
    if (isDone) {
        records.forEachDifference(before, [&](FrameId id) {
            isDone = isDone && followChange(id, before.find(id), records.find(id));
        });
    }
    if (!isDone) {
        advanceTo(art);
        matchAll();
    }
}

FrameMatch FrameTable::matchOf(FrameId id) const {
    const FrameMatch* match = m_matches.find(id);
    return match != nullptr ? *match : FrameMatch();
}

std::optional<FrameId> FrameTable::idOf(int frame) const {
    const FrameId* id = m_ids.find(frame);
    return id != nullptr ? std::optional(*id) : std::nullopt;
}

const Sighting* FrameTable::sightingOf(const FrameIdentity& approved) const {
    const auto found = m_trail.constFind(approved);
    return found == m_trail.constEnd() ? nullptr : &*found;
}

void FrameTable::approve(FrameId id, int frame) {
    assert(idOf(frame).value_or(id) == id);
    place(id, {frame, true});
    m_approved.set(frame, true);
}

bool FrameTable::agreesWith(const FrameTable& other) const {
    bool agrees = true;
    m_matches.forEachDifference(other.m_matches, [&](FrameId id) {
        agrees = agrees && (m_records.find(id) == nullptr || other.m_records.find(id) == nullptr ||
                            matchOf(id).frame == other.matchOf(id).frame);
    });
    return agrees;
}

void FrameTable::place(FrameId id, FrameMatch match) {
    m_matches.set(id, match);
    m_ids.set(match.frame, id);
}

void FrameTable::advanceTo(const SharedFrameIndex& art) {
    const SharedFrameIndex old = std::exchange(m_art, art);
    if (!old || old == art) {
        return;
    }
    std::exchange(m_approved, {}).forEach([&](int frame, bool) {
        const FrameIdentity identity = old->identity(frame);
        m_trail.insert(identity, {identity, identity, {frame, true}});
    });
    advanceTrail(m_trail, *old, *art);
    // What has not changed takes no room in the trail.
    m_trail.removeIf([&](FrameTrail::iterator entry) {
        const int frame = art->identicalTo(entry.key());
        if (frame != FrameIndex::none) {
            m_approved.set(frame, true);
        }
        return frame != FrameIndex::none;
    });
    m_trail.squeeze();
}

bool FrameTable::followChange(FrameId id, const FrameRecord* before, const FrameRecord* after) {
    if (before != nullptr && after != nullptr && before->art.identity == after->art.identity) {
        return true;
    }
    if (const FrameMatch old = matchOf(id); old.isFound()) {
        m_matches.remove(id);
        m_ids.remove(old.frame);
    }
    if (after == nullptr) {
        return !m_hasAbsent;
    }
    const int frame = m_art->identicalTo(after->art.identity);
    if (frame == FrameIndex::none || idOf(frame)) {
        return false;
    }
    approve(id, frame);
    return true;
}

void FrameTable::matchAll() {
    m_matches = {};
    m_ids = {};
    m_hasAbsent = false;
    FrameMatcher matcher(*m_art);
    // A frame that was followed here has its place already. One that comes from a file has to be sought.
    std::vector<std::pair<FrameId, WantedFrame>> followed;
    std::vector<FrameId> soughtIds;
    std::vector<WantedFrame> sought;
    m_records.forEach([&](FrameId id, const FrameRecord& record) {
        WantedFrame wanted{record.art.identity, record.art.signature, record.art.isLost};
        matcher.offer(wanted, {m_art->identicalTo(wanted.identity), true});
        if (wanted.match.isFound()) {
            approve(id, wanted.match.frame);
        } else if (m_trail.contains(wanted.identity)) {
            followed.emplace_back(id, std::move(wanted));
        } else {
            soughtIds.push_back(id);
            sought.push_back(std::move(wanted));
        }
    });
    const auto offerSightings = [&](auto isDue) {
        for (auto& [id, wanted] : followed) {
            if (const Sighting& sighting = *sightingOf(wanted.identity);
                !wanted.match.isFound() && isDue(sighting)) {
                matcher.offer(wanted, sighting.match);
            }
        }
    };
    // What the editor that saved the file took each frame for. It saw steps that cannot be seen from here.
    const auto offerGuesses = [&](bool alsoFarFetched) {
        for (std::size_t index = 0; index < sought.size(); ++index) {
            WantedFrame& wanted = sought[index];
            if (const std::optional<FrameIdentity>& guess = m_records.find(soughtIds[index])->art.guess;
                guess && !wanted.match.isFound()) {
                const FrameMatch match{findSameArt(*m_art, *guess).frame};
                wanted.identity.cell = guess->cell;
                if (match.isFound() && (alsoFarFetched || !wanted.signature ||
                                        looksAlike(*wanted.signature, m_art->signature(match.frame)))) {
                    matcher.offer(wanted, match);
                }
            }
        }
    };
    // From the best evidence to the worst, since a frame goes to the first that asks for it.
    offerSightings([](const Sighting& sighting) { return sighting.match.isCertain; });
    matcher.matchCertainly(sought);
    offerSightings([this](const Sighting& sighting) { return !sighting.isFarFetched(*m_art); });
    offerSightings([](const Sighting&) { return true; });
    offerGuesses(false);
    matcher.matchByTwinsAndNames(sought);
    matcher.matchByLooks(sought, FrameMatcher::Likeness::Close);
    offerGuesses(true);
    matcher.matchByLooksAndPlaces(sought);

    for (std::size_t index = 0; index < sought.size(); ++index) {
        const ApprovedArt& approved = m_records.find(soughtIds[index])->art;
        const FrameMatch match = sought[index].match;
        const FrameIdentity seen = match.isFound() ? m_art->identity(match.frame) : approved.identity;
        m_trail.insert(approved.identity,
                       {match.isCertain ? seen : approved.identity, seen, match, approved.signature});
        followed.emplace_back(soughtIds[index], std::move(sought[index]));
    }
    for (const auto& [id, wanted] : followed) {
        if (wanted.match.isFound()) {
            place(id, wanted.match);
        } else {
            m_hasAbsent = true;
        }
    }
}

} // namespace hitmask::app
