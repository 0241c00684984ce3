package mapfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
)

func encoded(picture image.Image) string {
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		panic(err)
	}
	return data.String()
}

func TestDarkIsWallAndTransparentIsFloor(t *testing.T) {
	colours := []color.NRGBA{{A: 255}, {R: 255, G: 255, B: 255, A: 255}, {}, {B: 200, A: 255}, {R: 255, G: 255, A: 255}, {A: 60}}
	small, ruled := image.NewNRGBA(image.Rect(0, 0, 6, 1)), image.NewNRGBA64(image.Rect(0, 0, 6*8+1, 8+1))
	for x, c := range colours {
		small.Set(x, 0, c)
	}
	for y := range 9 {
		for x := range 49 {
			if x%8 == 0 || y%8 == 0 {
				ruled.Set(x, y, color.Black)
			} else {
				ruled.Set(x, y, colours[x/8])
			}
		}
	}
	for _, got := range []string{plain(encoded(small), Hints{}), plain(encoded(ruled), Hints{Cell: new(8)})} {
		if got != "#..#.." {
			t.Error(got)
		}
	}
	if got := plain(encoded(small), Hints{Cell: new(0)}); !strings.Contains(got, "--cell") {
		t.Error(got)
	}
}

// claiming returns a tiny PNG whose header says that it has another size.
func claiming(width, height uint32) string {
	data := []byte(encoded(image.NewNRGBA(image.Rect(0, 0, 1, 1))))
	binary.BigEndian.PutUint32(data[16:], width)
	binary.BigEndian.PutUint32(data[20:], height)
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	return string(data)
}

// samePictures are all #.. over .#.
func samePictures() map[string]string {
	grey := &image.Gray{Pix: []byte{0, 255, 255, 255, 0, 255}, Stride: 3, Rect: image.Rect(0, 0, 3, 2)}
	var asJPEG, asGIF, asBMP bytes.Buffer
	if err := errors.Join(jpeg.Encode(&asJPEG, grey, nil), gif.Encode(&asGIF, grey, nil), bmp.Encode(&asBMP, grey)); err != nil {
		panic(err)
	}
	return map[string]string{
		"PNG": encoded(grey), "JPEG": asJPEG.String(), "GIF": asGIF.String(), "BMP": asBMP.String(),
		"plain PBM":      "P1\n# a remark\n3 2\n1 0 0\n010",
		"PBM":            "P4 3 2\n\x80\x5f",
		"plain PGM":      "P2\r\n3 2\r\n15\r\n0 15 15 # a row\r\n8 7 15\r\n",
		"PGM":            "P5\n# made by a robot\n3 2\n255\n\n\xfe\xcd\xfe \xfe",
		"PGM with CR LF": "P5\r\n3 2\r\n255\r\n\x00\xff\xff\xff\x00\xff",
		"PGM of 16 bits": "P5 3 2 1000\n\x00\xff\x03\x00\x03\x00\x03\x00\x01\x00\x03\x00",
		"plain PPM":      "P3 3 2 1 0 0 1 1 1 0 1 1 1 0 1 0 1 0 0 1 1 1",
	}
}

func TestOnePictureInEveryFormat(t *testing.T) {
	for name, data := range samePictures() {
		if got := plain(data, Hints{}); got != "#../.#." {
			t.Errorf("%s: %s", name, got)
		}
		if got := plain(data[:len(data)-max(2, len(data)/4)], Hints{}); !strings.Contains(got, "damaged") {
			t.Errorf("%s, cut short: %s", name, got)
		}
	}
}

func TestGreysAreCountedAndTheThresholdSortsThem(t *testing.T) {
	const robotMap = "P2 4 1 255\n0 205 205 254\n"
	file, err := Read(strings.NewReader(robotMap), Hints{})
	if note := strings.Join(file.Notes, ""); err != nil || !strings.Contains(note, "2 pixels are grey") || !strings.Contains(note, "--threshold") {
		t.Error(note, err)
	}
	for threshold, want := range map[int]string{0: "....", 205: "#...", 206: "###.", 255: "####", 256: "--threshold: give"} {
		if got := plain(robotMap, Hints{Threshold: &threshold}); !strings.HasPrefix(got, want) {
			t.Errorf("at %d: %s", threshold, got)
		}
	}
}
