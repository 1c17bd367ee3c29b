#pragma once

#include "formats/sources/proposal.hpp"

namespace hitmask::app {

/// Art with the settings that it is about to get, and the frames that those give.
class SlicedPicture {
public:
    SlicedPicture(SharedArt art, QString file, SourceProposal proposal);

    const Art& art() const { return *m_art; }
    const QString& file() const { return m_file; }
    const std::vector<Grid>& guesses() const { return m_guesses; }
    const SourceSettings& settings() const { return m_settings; }
    /// It is kept while the picture is cut in another way.
    const Grid& grid() const { return m_grid; }
    const Result<SharedArt>& cut() const { return m_cut; }

    /// Makes the recipe what it would be on this layer, which may have one for all sheets.
    void joinLayer(const Layer& layer);
    /// Art that has frames of its own keeps them.
    void slice(Slicing::Kind kind, const Grid& grid);
    void setRule(Rule rule);
    /// Only under a rule that has keys.
    void setKey(QRgb colour);
    bool hasKey() const;

private:
    SharedArt m_art;
    QString m_file;
    std::vector<Grid> m_guesses;
    SourceSettings m_settings;
    Grid m_grid;
    Result<SharedArt> m_cut;
};

/// Such as "48 frames, 8 by 6".
QString frameCountInWords(const Art& art);

} // namespace hitmask::app
