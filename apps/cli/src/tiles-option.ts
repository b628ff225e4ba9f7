import { TILE_SET_IDS } from '@istaka/rules';
import { Option } from 'commander';

export function tilesOption(): Option {
  return new Option('--tiles <set>', 'the tile set; inferred if left out').choices(TILE_SET_IDS);
}
