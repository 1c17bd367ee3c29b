#pragma once

#include "formats/sources/proposal.hpp"
#include "formats/sources/source_library.hpp"

namespace hitmask::app {

/// A source that has been read to be offered, and has not joined a project.
struct Candidate {
    QStringList paths;
    /// Has this source alone, so one that is turned down leaves nothing behind.
    SourceLibrary library = {};
    Source source = {};
    SourceProposal proposal = {};
    std::optional<Error> failure = {};
    /// Another candidate that brings the same art, as an atlas does its picture.
    QString broughtBy = {};

    static Candidate read(const QStringList& paths, const Replacements& replacements = {});
    bool isPlainPicture() const { return !failure && isSliceable(source); }
};

/// The atlases and tilesets that lie beside these pictures and say how they are cut.
std::vector<Candidate> descriptionsOf(const QStringList& pictures, const Progress& progress);
/// Reads these files, all that may be art in these folders and below, and the descriptions of the pictures.
/// Throws `Refusal` if there are none, or far too many.
std::vector<Candidate> readCandidates(const QStringList& paths, const Progress& progress);
/// Whether they can be the frames of one sheet: several plain pictures.
bool canBeOneSheet(const std::vector<Candidate>& candidates);
/// Whether they probably are: numbered pictures of one size and from one folder, most with a single sprite.
bool looksLikeOneSheet(const std::vector<Candidate>& candidates);

} // namespace hitmask::app
