package repository_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"pavise/rules/app/campaign"
	"pavise/rules/app/internal/apptest"
	"pavise/rules/app/repository"
	"pavise/rules/internal/assert"
)

const childDirectoryVariable = "PAVISE_TEST_CHILD_DIRECTORY"

// saveUntilKilled counts upwards in the campaign's name, printing each number once it is saved.
func saveUntilKilled(t *testing.T, r *repository.Repository) {
	list, err := r.List()
	assert.NoError(t, err)
	document := openDocument(t, r, list[0].File)
	for n, _ := strconv.Atoi(document.Name()); ; n++ {
		fmt.Println(n)
		assert.NoError(t, document.Execute(campaign.RenameCommand{Name: strconv.Itoa(n + 1)}))
		assert.NoError(t, document.Flush())
	}
}

func TestKillingASaveLeavesTheOldCampaignOrTheNew(t *testing.T) {
	if dir := os.Getenv(childDirectoryVariable); dir != "" {
		saveUntilKilled(t, newDiskRepository(dir))
	}
	r := newDiskRepository(t.TempDir())
	first := newSample(t, r)
	assert.NoError(t, first.Execute(campaign.RenameCommand{Name: "0"}))
	assert.NoError(t, first.Close())

	rng, saves := apptest.NewRand(), 0
	for range 50 {
		child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), childDirectoryVariable+"="+r.Directory.Dir)
		out, err := child.StdoutPipe()
		assert.NoError(t, err)
		assert.NoError(t, child.Start())
		var old int
		lines := bufio.NewScanner(out)
		for started := false; lines.Scan(); started = true {
			old, err = strconv.Atoi(lines.Text())
			if !started {
				time.Sleep(time.Duration(rng.IntN(10_000)) * time.Microsecond)
				assert.NoError(t, child.Process.Kill())
			}
			assert.NoError(t, err)
		}
		_ = child.Wait() // it reports the kill

		document := openDocument(t, r, first.File())
		assert.NoError(t, document.Close())
		saves, _ = strconv.Atoi(document.Name())
		if saves != old && saves != old+1 {
			t.Fatalf("found save %d after %d was confirmed", saves, old)
		}
		assert.Equal(t, document.Characters(), first.Characters())
		assert.Equal(t, len(document.Log()), len(first.Log())+saves)
	}
	t.Logf("%d saves were completed between the kills", saves)
}
