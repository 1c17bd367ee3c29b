#pragma once

#include "model/art/art.hpp"
#include "model/art/frame_signature.hpp"

#include <QHash>

#include <mutex>

namespace hitmask::app {

/// Enough about a frame to find it again in another version of the art.
struct FrameIdentity {
    QString name;
    /// Column and row in a grid; elsewhere the frame's number and 0.
    QPoint cell;
    /// Of its size and visible pixels.
    std::uint64_t fingerprint = 0;
    /// How many frames had this very art, and which of them this one was, counted from 0.
    int twinCount = 1;
    int twinIndex = 0;

    bool operator==(const FrameIdentity&) const = default;
};

inline std::size_t qHash(const FrameIdentity& identity, std::size_t seed = 0) {
    return qHashMulti(seed, identity.cell, identity.fingerprint);
}

/// The frames of one version of a sheet's art, by each thing that can identify one.
///
/// The pixels are read once, when that is first needed, so art without hand edits never pays for it. Any
/// thread may use it.
class FrameIndex {
public:
    static constexpr int none = -1;

    explicit FrameIndex(SharedArt art) : m_art(std::move(art)) {}

    const SharedArt& art() const { return m_art; }
    int frameCount() const { return m_art->frameCount(); }
    /// Reads the pixels now.
    void prepare() const { tables(); }

    FrameIdentity identity(int frame) const;
    FrameSignature signature(int frame) const { return {m_art->image, m_art->frames[frame].rect}; }
    bool isBlank(int frame) const;
    std::uint64_t fingerprint(int frame) const { return tables().frames[frame].fingerprint; }

    /// Each of these gives a frame, or `none`.
    int atCell(QPoint cell) const;
    int named(const QString& name) const { return tables().byName.value(name, none); }
    int withArt(std::uint64_t wanted, int twinIndex) const;
    /// The frame of which nothing has changed.
    int identicalTo(const FrameIdentity& wanted) const;

private:
    struct Print {
        std::uint64_t fingerprint = 0;
        int twinIndex = 0;
        int twinCount = 1;
    };
    struct Tables {
        std::vector<Print> frames;
        /// Frames in order of fingerprint, and twins in their own order.
        std::vector<int> byArt;
        QHash<QString, int> byName;
    };

    const Tables& tables() const;
    int columns() const;

    SharedArt m_art;
    mutable std::once_flag m_once;
    mutable Tables m_tables;
};

using SharedFrameIndex = std::shared_ptr<const FrameIndex>;

} // namespace hitmask::app
